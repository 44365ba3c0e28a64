"""The rules that a user's file can describe, on the engine alone."""

import random

import pytest

from support import players
from support.own_games import counter, marks, over, put, ranks, said, start, values
from tallybox_engine.ask import Refused
from tallybox_engine.games.own import stats
from tallybox_engine.table import Seat
from tallybox_host.archive import playback
from tallybox_host.game_check.random_play import on_the_table, spoken
from tallybox_host.own_games import presets
from tallybox_host.words.wordbook import LANGUAGES, words_for

POOLS_AND_COMBAT = """
counter = [
    { name = "Authority", start = 50, lose_at = 0 },
    { name = "Trade", reset = true },
    { name = "Combat", reset = true },
]
combat = {}
"""
EVERYTHING = """
counter = [
    { name = "Health", start = [12, 8], max = 20, lose_at = 0 },
    { name = "Gold", gain = 2, max = 5, win_at = 5 },
    { name = "Actions", start = 1, reset = true },
    { name = "Doom", shared = true, gain = 1, lose_at = 30 },
]
marker = { name = "Crown", start = "first" }
combat = { ties = "nobody" }
end = { rounds = 9, least = "Gold" }
"""


def test_magic_is_lost_by_life_or_by_poison_and_ranks_by_who_lasted():
    session = start("magic", 3, 40)
    assert values(session) == [[40, 0]] * 3
    assert said(put(session, 1, 1, 10)) == "Player 2 Poison +10, now 10; Player 2 is out"
    assert marks(session) == ["", "☠", ""] and not over(session)
    put(session, 0, 0, -2)
    assert said(session.game.decided(session.table)) == "Player 1 Life reaches 0"
    assert ranks(session) == [2, 3, 1]


def test_the_table_is_the_truth():
    session = start("magic")
    put(session, 0, 0, 0)
    players.play(session, "end", "play-on")
    put(session, 0, 0, 3)
    assert marks(session) == ["", ""] and not over(session)
    put(session, 0, 0, 0)
    assert ranks(session, "1") == [1, 2]


def test_if_all_are_out_nobody_wins():
    session = start("magic")
    put(session, 0, 0, 0), put(session, 1, 0, 0)
    assert ranks(session) == [0, 0]


def test_one_player_holds_the_marker():
    session = start("magic", 3)
    notes = players.play(session, "marker", focus=counter(session, 2, 1).id)
    assert said(notes) == "Player 3 takes Monarch" and marks(session) == ["", "", "★"]
    players.play(session, "marker", focus=counter(session, 2).id)
    assert marks(session) == ["★", "", ""]
    players.play(session, "marker", 0)
    assert marks(session) == ["", "", ""]
    assert marks(start(EVERYTHING, 2, 12, 2)) == ["", "▶★", ""]


def test_lorcana_is_won_at_twenty_or_by_the_most_lore():
    session = start("lorcana", 3)
    put(session, 0, 0, 19), put(session, 2, 0, 19)
    assert not over(session) and ranks(session) == [1, 3, 1]
    session.undo()
    put(session, 2, 0, 22)
    assert over(session) and ranks(session) == [2, 3, 1]
    assert [seat.score for seat in session.table.all(Seat)] == [19, 0, 22]


def test_a_turn_resets_and_gains_within_the_limits():
    session = start(EVERYTHING, 2)
    assert values(session) == [[12, 2, 1], [12, 0, 1], [1, 1]]
    put(session, 0, 2, 4), put(session, 1, 1, 4)
    assert said(players.play(session, "turn")).startswith("Round 1: Player 2's turn; ")
    assert values(session) == [[12, 2, 1], [12, 5, 1], [2, 1]] and over(session)


def test_turns_pass_over_those_who_are_out_and_count_rounds_from_the_first_player():
    session = start("star-realms", 4, 3)
    put(session, 2, 0, 0)
    turns = [said(players.play(session, "turn")) for _ in range(4)]
    assert turns == [f"Round {r}: Player {p}'s turn" for r, p in ((1, 4), (1, 1), (1, 2), (2, 4))]


def test_after_the_last_round_everybody_has_had_the_same_turns():
    session = start('counter = {name = "Debt", gain = 3}\nend = {rounds = 2, least = "debt"}', 2, 2)
    for _ in range(4):
        assert not over(session)
        players.play(session, "turn")
    assert over(session) and [area[0] for area in values(session)] == [6, 6, 2]
    put(session, 1, 0, 5)
    assert ranks(session) == [2, 1]


@pytest.mark.parametrize(("value", "result"), [(0, [1, 1]), (9, [0, 0])])
def test_a_shared_counter_wins_or_loses_for_all(value, result):
    session = start('counter = {name = "Fire", shared = true, start = 4, win_at = 0, lose_at = 9}')
    put(session, 0, 0, value)
    assert over(session) and ranks(session) == result


@pytest.mark.parametrize(
    ("ties", "told"),
    [("attacker", "Attacker wins"), ("defender", "Defender wins"), ("nobody", "A tie")],
)
def test_combat_is_attack_minus_defence_with_a_choice_of_ties(ties, told):
    session = start(f'counter = {{name = "Hull", start = 9}}\ncombat = {{ties = "{ties}"}}')

    def attack(*dials):
        return said(players.play(session, "combat", *dials, focus=counter(session, 1).id))

    assert attack(3, 3).endswith(told) and attack(2, 3).endswith("Defender wins")
    assert attack(7, 3) == "Attack on Player 2 Hull, 7 against 3: 4 damage, now 5"
    attack(30, 0)
    assert values(session) == [[9], [0]]


def test_damage_adds_to_a_counter_that_loses_on_the_way_up():
    session = start('counter = {name = "Wounds", lose_at = 5}\n[combat]')
    players.play(session, "combat", 6, 1, focus=counter(session, 0).id)
    assert values(session) == [[5], [0]] and over(session)


def test_a_shared_counter_can_be_attacked():
    session = start('counter = {name = "Dragon", shared = true, start = 9, win_at = 0}\n[combat]')
    players.play(session, "combat", 9, 0)
    assert over(session)


def test_whoever_has_the_turn_is_not_the_likely_target():
    session = start(POOLS_AND_COMBAT)
    players.play(session, "combat", focus=counter(session, 0).id)
    assert values(session) == [[50, 0, 0], [47, 0, 0]]
    read = playback.read(session.log.data)
    made = [(move.name, move.notes, move.changes) for move in read.moves]
    counted = {"text:Authority": 47, "text:Trade": 0, "text:Combat": 0, "damage-taken": 3}
    assert stats.figures(read.table, made)[2] == counted


def test_the_users_words_are_never_looked_up_or_filled_in():
    session = start('counter = [{name = "wins"}, {name = "{0} <1:a/b> | x"}]')
    assert said(put(session, 0, 0, 1)) == "Player 1 wins +1, now 1"
    assert said(put(session, 0, 1, 1)) == "Player 1 {0} <1:a/b> | x +1, now 1"


def test_a_log_stands_without_its_header():
    session = start(EVERYTHING)
    session.log.data = b"?" + session.log.data[1:]
    again = players.resumed(session)
    players.play(again, "turn")
    assert not again.header and values(again)[1] == [12, 2, 1]


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("text", [*presets.names(), EVERYTHING], ids=lambda text: text[:14].strip())
def test_random_play_can_be_undone_resumed_and_told(text, seed):
    rng, phrases = random.Random(seed), []

    def answer(question):
        answers = players.at_random(rng)(question)
        phrases.extend(spoken(question, answers))
        return answers

    session = start(text, answer=answer)
    states = [players.state(session)]
    for _ in range(100):
        before = session.undo_at
        if notes := players.random_step(session, rng, answer):
            phrases += [*notes, *on_the_table(session), *session.game.decided(session.table)]
            states += [players.state(session)] * (session.undo_at != before)
        if rng.random() < 0.1:
            session = players.resumed(session)
    while not session.table.root.over:
        try:
            phrases += players.play(session, "end", answer=answer)
        except Refused:
            continue
        if not session.table.root.over:  # "Play on", which would be undone with the last move
            states[-1] = players.state(session)
    while states:
        session.undo()
        assert players.state(session) == states.pop()
    for words in (words_for("own", language) for language in LANGUAGES):
        for phrase in phrases:
            words.say(phrase), words.say(phrase, short=True)
        assert not words.missing


def test_a_game_in_rounds_with_no_last_one_starts_in_round_1():
    session = start('players = 2\nturns = false\ncounter = {name = "Gold", gain = 1}')
    assert values(session) == [[1], [1], [1]]
    players.play(session, "round")
    assert values(session) == [[2], [2], [2]]


def test_the_player_who_is_drawn_to_go_first_gets_the_turn_and_its_gain():
    session = start(
        'players = 3\ncounter = {name = "Gold", gain = 2}\nmarker = {name = "M", start = "first"}'
    )
    players.play(session, "first", 3)
    assert values(session) == [[0], [0], [2]] and marks(session) == ["", "", "▶★"]
    assert said(players.play(session, "turn")[:1]) == "Round 1: Player 1's turn"
