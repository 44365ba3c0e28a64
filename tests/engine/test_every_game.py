"""Seeded random play of every game, with undo, redo and resume."""

import random

import pytest

from support import players
from tallybox_engine import games
from tallybox_engine.ask import Dials, Refused
from tallybox_engine.moves import PLAY_ON
from tallybox_host.game_check import folders
from tallybox_host.game_check.random_play import on_the_table, spoken
from tallybox_host.words.wordbook import LANGUAGES, words_for


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize("id", games.IDS)
def test_random_play_can_be_undone_redone_resumed_and_told(id, seed):
    rng, phrases = random.Random(seed), []

    def answer(question):
        answers = players.at_random(rng)(question)
        phrases.extend(spoken(question, answers))
        return answers

    session = players.start(id, answer=answer)
    states = [players.state(session)]
    for _ in range(120):
        before, notes = session.undo_at, players.random_step(session, rng, answer)
        if session.table.root.over:  # by Tenno's count of the prisoners
            session.undo()
        elif notes and notes[0] == (PLAY_ON,):
            states[-1], before = players.state(session), session.undo_at
        if notes is not None:
            assert notes, "each move needs a line in the history"
            phrases += notes + on_the_table(session)
            assert all(
                one.fixed or one.low <= one.value <= one.high for one in players.counters(session)
            )
            states += [players.state(session)] * (session.undo_at != before)
        assert players.state(session) == states[-1]
        if len(states) > 1 and rng.random() < 0.15:
            session.undo()
            assert players.state(session) == states[-2]
            if rng.random() < 0.5:
                session.redo()
            else:
                states.pop()
        if rng.random() < 0.1:
            session = players.resumed(session)
    try:
        phrases += players.play(session, "end", answer=answer)
        if not session.table.root.over:  # "Play on" is undone with the move before it
            states.pop()
        states.append(players.state(session))
    except Refused:
        pass
    while len(states) > 1:
        assert players.state(session) == states.pop()
        session.undo()
    assert players.state(session) == states[0]
    for language in LANGUAGES:
        words = words_for(id, language)
        for phrase in phrases:
            words.say(phrase), words.say(phrase, short=True)
            assert not words.missing, f"{language} lacks a word"


@pytest.mark.parametrize("id", games.IDS)
def test_resolvers_solve_and_tell_any_input(id):
    rng = random.Random(1)
    for resolver in games.load(id).resolvers:
        names, dials = zip(*resolver.inputs, strict=True)
        question = Dials("resolver." + resolver.name, list(dials), None)
        for _ in range(100):
            values = players.at_random(rng)(question)
            lines = resolver.tell(resolver.solve(**dict(zip(names, values, strict=True))))
            assert 1 <= len(lines) <= 2
            for words in (words_for(id, language) for language in LANGUAGES):
                for phrase in lines + spoken(question, values):
                    words.say(phrase)
                assert not words.missing


@pytest.mark.parametrize("id", games.IDS)
def test_the_check_of_a_games_folder_finds_nothing(id):
    assert folders.faults(games.load(id)) == []


def test_no_game_is_refused():
    assert folders.check_games() == []
