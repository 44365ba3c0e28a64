"""Counters: plain numbers for any other game."""

from ...game import Area, Counter, Game
from ...moves import HIGHEST, LOWEST, ask_change
from ...table import Seat, Tally

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...ask import Ask
    from ...table import Table
    from ...words import Phrase

SETS = ("health", "health+coins", "score", "health+score", "coins")
STARTS = {"health": 20, "coins": 0, "score": 0}


def setup(table: "Table", ask: "Ask") -> None:
    players = ask.number("players", 1, 8, 2, keep="players")
    names = ask.choice("count-what", SETS, lambda names: "set." + names, keep="set").split("+")
    starts = [
        ask.number(("starting", name), LOWEST, HIGHEST, STARTS[name], keep=name) for name in names
    ]
    for number in range(1, players + 1):
        seat = table.add(Seat, number=number)
        for name, start in zip(names, starts):
            table.add(Tally, owner=seat.id, name=name, value=start)


def owned_name(table: "Table", tally: Tally) -> "Phrase":
    return ("of", ("seat", table.get(Seat, tally.owner).number), tally.name)


def counter_of(table: "Table", tally: Tally) -> Counter:
    counter = Counter(tally, "value", tally.name, LOWEST, HIGHEST)
    counter.name = owned_name(table, tally)
    return counter


def areas_of(table: "Table") -> "list[Area]":
    areas = []
    tallies = table.all(Tally)
    for seat in table.all(Seat):
        counters = [counter_of(table, tally) for tally in tallies if tally.owner == seat.id]
        counters[0].main = True
        areas.append(Area(seat, ("seat", seat.number), counters))
    return areas


def add(table: "Table", ask: "Ask") -> None:
    tally = ask.piece(
        "move.add", table.all(Tally), lambda tally: owned_name(table, tally), pointed=True
    )
    ask_change(table, ask, counter_of(table, tally))


def pay_coins(table: "Table", ask: "Ask") -> None:
    from ...common_moves.paying import pay

    purses, pointed = {}, 0
    for tally in table.all(Tally):
        number = table.get(Seat, tally.owner).number
        if tally.name == "coins":
            purses[number] = purse = counter_of(table, tally)
            purse.low = min(0, tally.value)  # paying makes no debts
        if tally.id == ask.focus:
            pointed = number
    pay(table, ask, purses, pointed)


def offered(table: "Table") -> "list[str]":
    return ["add"] + ["pay"] * any(tally.name == "coins" for tally in table.all(Tally))


def end(table: "Table", ask: "Ask") -> None:
    from ...common_moves.winners import ask_any_winners, ask_scoring
    from ...result import HIGHEST_WINS, LOWEST_WINS, Result

    tallies = table.all(Tally)
    names = [tally.name for tally in tallies if tally.owner == tallies[0].owner]
    orders = [order + name for order in ("most-", "least-") for name in names]

    def by(order: str) -> Result:
        way, name = order.split("-")
        values = [tally.value for tally in tallies if tally.name == name]
        return Result(values, name, HIGHEST_WINS if way == "most" else LOWEST_WINS)

    winners = ask_any_winners(table, ask, "who-wins", orders, lambda one: one)
    if winners in orders:
        by(str(winners)).place().put(table)
        return
    ways = orders[: len(names)]
    if "score" in names:  # one of those who tie for the lowest score may have won by it
        tied = by("least-score").place().winners
        ways += ["least-score"] if tied[1:] and winners in [[one] for one in tied] else []
    ask_scoring(ask, winners, [by(way) for way in ways], ways).place(winners).put(table)


GAME = Game(
    "counters",
    setup=setup,
    moves=[("add", add), ("pay", pay_coins)],
    offered=offered,
    areas=areas_of,
    end=end,
    opens=lambda table: "add",
)
