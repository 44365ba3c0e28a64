"""Named moves, the kinds of counter that they need, and players who are declared in or out."""

import pytest

from support import players
from support.own_games import counter, marks, over, put, question, ranks, said, start, values
from tallybox_engine.ask import Refused
from tallybox_engine.seats import unit
from tallybox_engine.table import Seat

HIT, DRAIN, CAST, PARTNER = "named1", "named2", "named3", "named4"


def labels(session):
    game, table = session.game, session.table
    return said(game.label(table, name) for name in game.offered(table))


def test_a_commanders_hit_takes_life_and_counts_against_that_opponent():
    session = start("commander", 4)
    assert values(session) == [[40]] * 4
    assert said(question(session, HIT, 1, 3).preview(7)) == "Life 40 → 33; Cmdr 0 → 7"
    assert said(players.play(session, HIT, 1, 3, 7)) == (
        "Commander hit 7: Player 1 → Player 3; Player 3 Life -7, now 33; "
        "Player 3 Cmdr from Player 1 +7, now 7"
    )
    assert values(session) == [[40], [40], [33, 7], [40]]


def test_twenty_one_puts_a_player_out_only_from_one_commander():
    session = start("commander", 6)
    players.play(session, HIT, 1, 6, 11), players.play(session, HIT, 2, 6, 11)
    assert marks(session)[5] == ""
    assert said(question(session, HIT, 2, 6).preview(10)) == "Cmdr 11 → 21 ☠; Life 18 → 8"
    assert said(players.play(session, HIT, 2, 6, 10)).endswith("Player 6 is out")
    assert values(session)[5] == [8, 11, 21] and marks(session)[5] == "☠"
    assert question(session, HIT, 1).values == [2, 3, 4, 5]


def test_two_partners_who_hit_for_eleven_each_put_nobody_out():
    session = start("commander", 4)
    players.play(session, HIT, 1, 2, 11), players.play(session, PARTNER, 1, 2, 11)
    assert values(session)[1] == [18, 11, 11] and marks(session)[1] == ""
    players.play(session, PARTNER, 1, 2, 10)
    assert marks(session)[1] == "☠"


def test_a_preview_of_a_first_hit_leaves_the_table_as_it_was():
    session = start("commander", 6)
    before = session.table.snapshot()
    question(session, PARTNER, 1, 2).preview(5)
    assert session.table.snapshot() == before and len(before) < 40


def test_damage_to_all_others_spares_those_who_are_out_and_ties_those_whom_it_ends():
    session = start("commander", 4)
    put(session, 0, 0, 0), put(session, 2, 0, 3), put(session, 3, 0, 2)
    assert said(question(session, DRAIN, 2).preview(2)) == "Player 4: 2 → 0 ☠; Player 3: 3 → 1"
    players.play(session, DRAIN, 2, 3)
    assert values(session) == [[0], [40], [0], [-1]]
    assert over(session) and ranks(session) == [4, 1, 2, 2]


def test_a_fixed_amount_is_previewed_and_a_minor_counter_shows_until_it_is_zero_again():
    session = start("commander")
    assert said(question(session, CAST, 2).lines) == "Player 2 Tax 0 → 2"
    players.play(session, CAST, 2, "apply")
    assert values(session) == [[40], [40, 2]] and players.counters(session)[-1].step == 2
    put(session, 1, 1, 0)
    assert values(session) == [[40], [40]]


def test_a_hidden_counter_can_be_reached():
    session = start("commander")
    assert said(map(question(session, "minor", 2).label, question(session, "minor", 2).values)) == (
        "Cmdr from Player 1: 0; Partner from Player 1: 0; Tax: 0; Poison: 0"
    )
    players.play(session, "minor", 2, question(session, "minor", 2).values[3], 10)
    assert said(session.game.decided(session.table)) == "Player 2 Poison reaches 10"


def test_an_attack_spends_the_combat_pool():
    session = start("star-realms")
    with pytest.raises(Refused, match="only-has"):
        players.play(session, "named1")
    put(session, 0, 2, 7)
    (dial,) = question(session, "named1", 2).dials
    assert (dial.start, dial.high) == (7, 7)
    players.play(session, "named1", 5)
    assert values(session) == [[50, 0, 2], [45, 0, 0]]


def test_a_fixed_price_that_the_player_lacks_is_queried():
    session = start(
        'counter = [{name = "Gold", start = 2}, {name = "Fame"}]\n'
        'move = {name = "Buy", amount = 3, add = "Fame", spend = "Gold"}'
    )
    assert said(question(session, "named1", 1).lines) == "Player 1 Gold is 1 short"
    players.play(session, "named1", 1, "anyway", "apply")
    assert values(session) == [[0, 3], [2, 0]]


def test_the_holder_of_tokyo_is_hit_and_gains_as_their_own_turn_begins():
    session = start("king-of-tokyo", 3)
    assert labels(session).startswith("Next turn; Hit Tokyo; Hit all others; Enter Tokyo; Add")
    with pytest.raises(Refused, match="no-holder"):
        players.play(session, "named1")
    players.play(session, "named3")
    assert marks(session) == ["▶★", "", ""]
    players.play(session, "turn"), players.play(session, "named1", 4), players.play(session, "turn")
    assert values(session) == [[6, 1, 0], [10, 0, 0], [10, 0, 0]]
    players.play(session, "turn")
    assert values(session)[0] == [6, 3, 0]


def test_a_move_that_only_changes_shared_counters_asks_for_no_player():
    session = start(
        'counter = {name = "Doom", shared = true}\nmove = {name = "Omen", add = "Doom"}'
    )
    assert said(players.play(session, "named1", 2)) == "Omen 2: Shared; Doom +2, now 2"


def test_a_player_who_cannot_lose_keeps_their_turns_until_that_ends():
    session = start('turns = true\ncounter = {name = "Life", start = 5, lose_at = 0}', 3)
    put(session, 1, 0, 0)
    assert said(players.play(session, "declare", 2)) == "Player 2 cannot lose"
    assert said(players.play(session, "turn")) == "Round 1: Player 2's turn"
    put(session, 2, 0, 0)
    assert not over(session)
    assert said(players.play(session, "declare", 2, "counted")) == "Player 2 is out"
    assert over(session) and ranks(session) == [1, 2, 3]


def test_a_player_who_concedes_is_out_whatever_their_counters_say():
    session = start("magic")
    players.play(session, "declare", 1, "out")
    assert said(session.game.decided(session.table)) == "Player 1 is out"
    assert ranks(session) == [2, 1]


def test_each_seat_has_its_own_start_and_the_last_serves_for_the_rest():
    session = start('counter = {name = "Mana", by_seat = [9, 4, 5], reset = true}', 4)
    assert values(session) == [[9], [4], [5], [5]]
    put(session, 0, 0, 1), players.play(session, "turn")
    assert values(session) == [[9], [4], [5], [5]]


@pytest.mark.parametrize(("turns", "first"), [("turns = false", "Next round"), ("", "Next turn")])
def test_one_move_plays_a_whole_round(turns, first):
    session = start(turns + '\ncounter = {name = "Gold", gain = 2}\nend = {rounds = 2}', 3)
    assert labels(session).startswith(first)
    assert said(players.play(session, "round")).startswith("Round 2 begins")
    assert not over(session)
    assert said(players.play(session, "round")).count("The last round is over") == 1
    assert values(session) == [[4], [4], [4], [2]] and over(session)


def test_the_round_and_shared_counters_are_in_no_players_area():
    session = start('counter = {name = "Gold"}\nend = {rounds = 3}')
    areas = session.game.areas(session.table)
    assert [(area.shared, said(one.label for one in area.counters)) for area in areas] == [
        (False, "Gold"),
        (False, "Gold"),
        (True, "Round"),
    ]


def test_the_score_is_the_counter_that_won_the_game():
    session = start(
        'counter = [{name = "Health", start = 10, lose_at = 0}, {name = "Stars", win_at = 2}]'
    )
    put(session, 0, 1, 2)
    assert ranks(session) == [1, 2] and said([unit(session.table)]) == "Stars"
    assert [seat.score for seat in session.table.all(Seat)] == [2, 0]


def test_a_counter_is_urgent_in_the_last_third_of_its_way():
    session = start("magic")
    for poison, urgent in ((6, False), (7, True)):
        players.set_counter(session, counter(session, 0, 1), "value", poison)
        assert [one.urgent for one in players.counters(session)[:2]] == [False, urgent]


def test_the_last_of_six_named_moves_plays():
    moves = "".join(f'[[move]]\nname = "M{n}"\namount = {n}\nadd = "A"\n' for n in range(1, 7))
    session = start('counter = {name = "A", max = 99999, start = 99990}\n' + moves)
    players.play(session, "named6")
    assert values(session) == [[99996], [99990]]


@pytest.mark.parametrize(("between", "result"), [(False, [1, 4, 3, 2]), (True, [1, 3, 4, 2])])
def test_a_corrected_slip_does_not_change_who_went_out_first(between, result):
    session = start("magic", 4)
    put(session, 1, 0, 0), put(session, 2, 0, 0), put(session, 1, 0, 1)
    if between:
        put(session, 0, 0, 5)
    put(session, 1, 0, 0), put(session, 3, 0, 0)
    assert ranks(session) == result


def test_a_turn_that_begins_by_putting_its_player_out_says_that_first():
    session = start('counter = {name = "Life", by_seat = [9, 1], gain = -1, lose_at = 0}', 3)
    assert said(players.play(session, "turn")).startswith("Player 2 is out; Round 1")
