"""Siege's pieces and moves."""

from ... import moves
from ...ask import Dial, Refused, flag
from ...game import Counter
from ...table import Piece, Seat

MOST = 99


class Castle(Piece):
    kind = "castle"
    seat = 0
    walls = 0
    gold = 0


class Season(Piece):
    kind = "season"
    turns = 0
    winter = False


def setup(table, ask):
    players = ask.number("players", 2, 4, 2, keep="players")
    winter = ask.dials("season", [flag("winter")])[0]
    table.add(Season, winter=winter)
    for number in range(1, players + 1):
        table.add(Castle, seat=table.add(Seat, number=number).id, walls=5)


def name_of(table, castle):
    return ("seat", table.get(Seat, castle.seat).number)


def gold_of(table, castle):
    gold = Counter(castle, "gold", "gold", 0, MOST)
    gold.name = ("of", name_of(table, castle), "gold")
    return gold


def breach(rams, archers):
    return max(0, rams - archers)


def storm(table, ask):
    castle = ask.piece("move.storm", table.all(Castle), lambda one: name_of(table, one))
    if not castle.walls:
        raise Refused("fallen")
    if table.all(Season)[0].winter:
        ask.anyway("winter")
    dials = [Dial("rams", 0, 9, 2), Dial("archers", 0, 9, 1)]
    rams, archers = ask.dials("move.storm", dials, lambda *both: [("breach", breach(*both))])
    lost = min(castle.walls, breach(rams, archers))
    ask.report("move.storm", [("breach", lost)], score=(rams, archers))
    castle.walls -= lost
    table.note("stormed", name_of(table, castle), lost)
    ask.then = "pass"


def tax(table, ask):
    castle = ask.piece("move.tax", table.all(Castle), lambda one: name_of(table, one), pointed=True)
    moves.ask_change(table, ask, gold_of(table, castle))


def next_turn(table, ask):
    table.all(Season)[0].turns += 1
    table.note("passed", ask.roll(6))
