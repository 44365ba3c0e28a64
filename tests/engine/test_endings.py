"""A decided game says so, "Play on" is remembered, and every result says what it counts."""

import random

import pytest

from support import players
from support.players import play, results, resumed, set_counter
from tallybox_engine import games, seats
from tallybox_engine.ask import Choice, Refused
from tallybox_engine.games.inis.island import Tribe, island_of
from tallybox_engine.games.unmatched.fighters import Fighter, Side, side_label
from tallybox_engine.log import record
from tallybox_engine.moves import ending_due
from tallybox_engine.table import Seat
from tallybox_host.words.wordbook import LANGUAGES, words_for


def due(session):
    assert ending_due(session.game, session.table) == ending_due(
        session.game, resumed(session).table
    )
    return ending_due(session.game, session.table)


def play_on(session):
    def answer(question):
        assert isinstance(question, Choice)
        return [value for value in question.values if value in ("play-on", "go-on")]

    return play(session, "end", answer=answer)


@pytest.fixture
def duel():
    """Medusa has just been defeated."""
    session = players.start("unmatched")
    set_counter(session, session.table.all(Fighter)[0], "health", 0)
    return session


def test_an_ending_is_due_until_the_players_answer_it(duel):
    assert due(duel)
    play_on(duel)
    assert not due(duel)
    set_counter(duel, duel.table.all(Fighter)[1], "health", 1)
    assert not due(duel)
    duel.undo()
    assert not due(duel)


def test_play_on_from_the_menu_of_an_undecided_game_is_not_a_move():
    session = players.start("unmatched")
    with pytest.raises(Refused):
        play_on(session)
    assert not session.undoable()


def test_one_undo_after_play_on_takes_back_the_slip_and_redo_asks_again(duel):
    slip = duel.undoable()[record.NOTES]
    play_on(duel)
    assert duel.undoable()[record.NOTES] == slip
    assert duel.undo() == slip
    assert duel.table.all(Fighter)[0].health == 16
    assert not due(duel)
    assert duel.redo() == slip
    assert due(duel)


def test_redo_passes_an_ending_that_the_players_went_on_from(duel):
    play_on(duel)
    later = set_counter(duel, duel.table.all(Fighter)[1], "health", 1)
    duel.undo(), duel.undo()
    duel.redo()
    assert not due(duel)
    assert duel.redo() == [list(note) for note in later]


def test_a_hero_who_returns_and_falls_again_is_a_new_ending(duel):
    play_on(duel)
    play(duel, "revive")
    assert not due(duel)
    set_counter(duel, duel.table.all(Fighter)[0], "health", 0)
    assert due(duel)


def test_undoing_the_end_asks_again(duel):
    play(duel, "end")
    assert not due(duel)
    duel.undo()
    assert due(duel)


def test_a_deck_that_runs_out_again_after_play_on_ends_the_game():
    session = players.start("bohnaparte")
    play(session, "deck", 4)
    play_on(session)
    assert results(session) == [(0, 0)] * 4
    assert not due(session)
    play(session, "deck")
    assert due(session)


def elected():
    """Player 3 has won the assembly by two conditions to Player 2's one."""
    session = players.start("inis", 4, "all-deeds", 1, "with-clock")
    play(session, "claim", 2, 6, 0, 0, "take-token")
    play(session, "claim", 3, 6, 6, 0, "take-token")
    play(session, "assembly")
    return session


def test_play_on_after_an_election_finishes_the_assembly():
    session = elected()
    assert due(session)
    play_on(session)
    island = island_of(session.table)
    assert (island.king, island.round, island.untossed) == (0, 1, True)
    assert not any(tribe.claims for tribe in session.table.all(Tribe))
    assert not due(session)
    session.undo()
    assert (island.king, island.round) == (0, 0)


def test_a_losing_pretender_ranks_above_those_with_nothing():
    session = elected()
    play(session, "end")
    assert results(session) == [(3, 0), (2, 1), (1, 2), (3, 0)]


def test_twins_keep_their_numbers_at_the_result():
    session = players.start("unmatched", "teams3", "arthur", "medusa", "arthur", "medusa")
    say, table = words_for("unmatched", "en").say, session.table
    assert [say(side_label(side)) for side in table.all(Side)][1::2] == ["Medusa (2)", "Medusa (4)"]
    assert say(play(session, "end", 2)[0]) == "Game over: Medusa (2) and Medusa (4) win"
    assert say(seats.seat_label(table, table.all(Seat)[0])) == "King Arthur (1) and King Arthur (3)"


def test_the_scores_of_a_seat_with_two_sides_add_up():
    session = players.start("unmatched", "teams3", "arthur", "medusa", "medusa", "arthur")
    play(session, "end", 1)
    assert results(session) == [(1, 34), (2, 16), (2, 18)]


def test_counters_says_which_counter_was_ranked():
    session = players.start("counters", 2, "health+coins")
    play(session, "end", "least-coins")
    assert words_for("counters", "en").say(seats.unit(resumed(session).table)) == "coins"


@pytest.mark.parametrize("id", games.IDS)
def test_every_game_has_its_own_word_for_what_the_result_counts(id):
    session = players.start(id)
    while not session.table.root.over:
        rng = random.Random(session.log.size)
        play(session, "end", answer=lambda q, rng=rng: finish(q, rng))
    for language in LANGUAGES:
        unit = seats.unit(session.table)
        assert words_for(id, language).say(unit) != words_for("nothing", language).say("unit")


def finish(question, rng):
    """Any answer but to play on."""
    while {"play-on", "go-on"} & set(answers := players.at_random(rng)(question)):
        pass
    return answers


def blow(session, rng):
    """Send a counter to one of its limits, which is how most games are decided."""
    one = rng.choice([one for one in players.counters(session) if not one.fixed])
    set_counter(session, one.piece, one.field, rng.choice((one.low, one.high)))


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("id", ["unmatched", "berserk", "bohnaparte", "tenno", "inis"])
def test_random_play_asks_about_each_ending_until_it_is_answered(id, seed):
    """`past` has, for each move in force, the endings that were played on from."""
    rng = random.Random(seed)
    session = players.start(id, answer=players.at_random(rng))
    game, past, asked = session.game, [set()], 0
    while asked < 5:
        assert ending_due(game, session.table) == bool(endings(session) - past[-1])
        chance, before = rng.random(), session.undo_at
        if ending_due(game, session.table) and chance < 0.7:
            play_on(session)
            past[-1], asked = endings(session), asked + 1
        elif chance < 0.1 and len(past) > 1:
            session.undo()
            past.pop()
        elif chance < 0.15:
            session = resumed(session)
        else:
            try:
                then = step(session, rng)
            except Refused:
                continue
            if session.undo_at != before:
                past.append(set() if then == "end" else past[-1] & endings(session))


def endings(session):
    why = session.game.decided(session.table)
    return why if isinstance(why, set) else {repr(why)} if why else set()


def step(session, rng):
    """A random move that does not end the game. Returns the move that it opens."""
    if rng.random() < 0.4:
        return blow(session, rng)
    name = rng.choice([name for name in session.game.offered(session.table) if name != "count"])
    return players.answered(lambda ask: session.play(name, ask), (), players.at_random(rng))[1].then
