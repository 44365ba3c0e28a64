"""Paying, in a described game and in Counters, and named moves that spend."""

import random

import pytest

from support import players
from support.own_games import counter, marks, over, put, question, ranks, said, start, values
from tallybox_engine.ask import Refused

SPENDING = """
counter = {name = "Cash", start = 1500, max = %d}
marker = {name = "Deed", start = "first"}
bank = {}
move = [
    {name = "Pay one", to = "opponent", add = "Cash", spend = "Cash"},
    {name = "Pay each", to = "others", add = "Cash", spend = "Cash"},
    {name = "Feast", to = "others", amount = 700, add = "Cash", spend = "Cash"},
    {name = "Toll", to = "holder", amount = 900, add = "Cash", spend = "Cash"},
]
"""


def cash(session):
    return [area[0] for area in values(session)]


def pay(session, seat, *answers):
    return said(players.play(session, "pay", *answers, focus=counter(session, seat - 1).id))


@pytest.mark.parametrize(
    ("answers", "after", "told"),
    [
        ((3, 26), [1500, 1474, 1526], "Player 2 → Player 3: 26"),
        (("to-bank", 26), [1500, 1474, 1500], "Player 2 → Bank: 26"),
        (("from-bank", 26), [1500, 1526, 1500], "Bank → Player 2: 26"),
        (("to-all", 26), [1526, 1448, 1526], "Player 2 → the others: 52"),
        (("from-all", 26), [1474, 1552, 1474], "The others → Player 2: 52"),
        (("salary",), [1500, 1700, 1500], "Bank → Player 2: 200"),
    ],
)
def test_the_player_under_the_cursor_pays_or_is_paid(answers, after, told):
    session = start("bank", 3)
    assert pay(session, 2, *answers).startswith(told + ";") and cash(session) == after


def test_a_short_payer_is_told_by_how_much_and_is_bankrupt_only_if_they_say_so():
    session = start("bank", 3)
    assert said(question(session, "pay", 1, 2).preview(1540)).startswith("Player 1 is 40 short")
    with pytest.raises(Refused):
        pay(session, 1, 2, 1540)
    assert pay(session, 1, 2, 1540, "bankrupt").endswith("Player 1 is out")
    assert cash(session) == [0, 3000, 1500] and marks(session) == ["☠", "", ""]
    assert question(session, "pay", 2).values == [3, "to-bank", "from-bank", "salary"]
    pay(session, 3, "to-bank", 1500)
    assert not over(session)
    pay(session, 3, "to-bank", 1, "bankrupt")
    assert over(session) and ranks(session) == [3, 1, 2]


def test_counters_pays_with_coins_and_makes_no_debts():
    assert players.start("counters").game.offered(players.start("counters").table) == ["add"]
    session = players.start("counters", 3, "health+coins", 20, 5)
    assert session.game.offered(session.table) == ["add", "pay"]
    players.play(session, "pay", "to-all", 3, "pay-all", focus=counter(session, 1).id)
    assert values(session) == [[20, 7], [20, 0], [20, 8]]


def test_paying_each_costs_it_once_for_each():
    session = start(SPENDING % 9999, 3)
    (dial,) = question(session, "named2", 1).dials
    assert (dial.start, dial.high) == (3, 750)
    players.play(session, "named2", 1, 10)
    assert cash(session) == [1480, 1510, 1510]


def test_an_amount_never_starts_at_all_that_the_payer_has():
    session = start(SPENDING % 9999)
    for has in (3, 2, 1):
        put(session, 0, 0, has)
        assert question(session, "named1", 1, 2).dials[0].start == has - 1


def test_the_preview_names_whose_number_is_whose():
    session = start(SPENDING % 9999, 3)
    assert said(question(session, "named1", 1, 3).preview(1500)) == (
        "Player 3: 1500 → 3000; Player 1: 1500 → 0"
    )
    assert (
        said(question(session, "named2", 1).preview(10)) == "Cash +10 each; Player 1: 1500 → 1480"
    )


@pytest.mark.parametrize("most", [1700, 99999])
@pytest.mark.parametrize("seats", [2, 3, 8])
def test_no_move_between_players_makes_or_loses_money(seats, most):
    rng, session, made = random.Random(seats), start(SPENDING % most, seats), 0

    def answer(asked):
        if hasattr(asked, "dials"):
            return [rng.randint(dial.low, min(dial.high, 2000)) for dial in asked.dials]
        return [rng.choice([one for one in asked.values if "bank" not in str(one)])]

    for _ in range(200):
        try:
            players.play(
                session, rng.choice(["pay", *(f"named{n}" for n in "1234")]), answer=answer
            )
            made += 1
        except Refused:
            pass
        assert sum(cash(session)) == 1500 * seats
        assert all(0 <= one <= most for one in cash(session))
    assert made > 40
