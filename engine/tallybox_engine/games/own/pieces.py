"""A user's rules as pieces, and the counters that they govern."""

from ...game import Counter
from ...table import Piece, Seat

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...table import Table
    from ...words import Phrase


class Rules(Piece):
    """The one piece for the whole game. It owns the shared counters."""

    kind = "rules"
    headline = ""  # a crowded screen has bare numbers, and only a top line can name them
    marker = ""  # its name
    holder = 0  # this and the next two are seats' numbers
    first = 0
    turn = 0  # 0 in a game without turns
    round = 0
    rounds = 0  # after which the game ends
    damaged = 0  # the Rule whose counters take the damage of a combat
    ties = ""  # attacker, defender or nobody
    ranked = 0  # the Rule whose counters rank the players
    order = 0  # 1 if the most wins, -1 if the least does
    falls = 0  # how many times a player has gone out


class Rule(Piece):
    """One kind of counter. `wins` and `loses` are 1 on the way up, -1 down, and 0 never."""

    kind = "rule"
    name = ""
    start = 0
    low = 0
    high = 0
    gain = 0
    resets = False
    wins = 0
    win_at = 0
    loses = 0
    lose_at = 0


class Count(Piece):
    kind = "count"
    rule = 0
    owner = 0
    value = 0
    fell = 0  # while it keeps its owner out: which of the game's falls that was


def rules_of(table: "Table") -> Rules:
    return table.all(Rules)[0]


def seat_of(table: "Table", count: Count) -> int:
    """Its owner's number, or 0 for a shared counter. Setup adds the seats first."""
    return count.owner if count.owner <= len(table.all(Seat)) else 0


def name_of(table: "Table", count: Count) -> "Phrase":
    name, seat = ("text", table.get(Rule, count.rule).name), seat_of(table, count)
    return ("of", ("seat", seat), name) if seat else name


def moved(table: "Table", count: Count, by: int) -> int:
    """What its value would be, within its limits."""
    rule = table.get(Rule, count.rule)
    return max(rule.low, min(rule.high, count.value + by))


def note_fall(table: "Table", count: Count, before: int = 0) -> None:
    """Call this after any change of its value."""
    rule, rules = table.get(Rule, count.rule), rules_of(table)
    if not rule.loses or (count.value - rule.lose_at) * rule.loses < 0:
        count.fell = 0
    elif not count.fell:
        rules.falls += 1
        count.fell = rules.falls
        if count.owner != rules.id:
            table.note("out", ("seat", seat_of(table, count)))


def fallen(table: "Table") -> "dict[int, int]":
    """For each owner that is out: when it fell."""
    out: dict[int, int] = {}
    for count in table.all(Count):
        if count.fell:
            out[count.owner] = min(count.fell, out.get(count.owner, count.fell))
    return out


class Shown(Counter):
    """A Count on the table screen. It works the rest out when asked, to spare the heap."""

    field = "value"
    piece: Count

    def __init__(self, table: "Table", count: Count) -> None:
        self.piece, self.value, self._table = count, count.value, table

    if not TYPE_CHECKING:  # to mypy these are plain fields
        name = property(lambda self: name_of(self._table, self.piece))
        rule = property(lambda self: self._table.get(Rule, self.piece.rule))
        label = property(lambda self: ("text", self.rule.name))
        low = property(lambda self: self.rule.low)
        high = property(lambda self: self.rule.high)
        then = staticmethod(note_fall)
