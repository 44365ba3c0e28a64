"""A user's counters: how they show, and what follows when one changes."""

from ...game import Counter
from ...table import Seat
from .pieces import Count, Row, Rule, Ruling, cells_of, kind_of, name_of, rules_of, seat_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...table import Table


def moved(table: "Table", count: Count, by: int) -> int:
    """What its value would be, within its limits."""
    rule = table.get(Rule, count.rule)
    return max(rule.low, min(rule.high, count.value + by))


def put(table: "Table", count: Count, value: int) -> None:
    before, count.value = count.value, value
    if value != before:
        table.note("set", name_of(table, count), value - before, value)
        changed(table, count, before)


def changed(table: "Table", count: Count, before: int) -> None:
    """Call this after a change of its value. A total's change goes into its latest cell."""
    if count.rule == rules_of(table).summed:
        at = seat_of(table, count) - 1
        for row in reversed(table.all(Row)):
            cells = cells_of(table, row)
            if cells[at]:
                cells[at] = str(int(cells[at]) + count.value - before)
                row.cells = ",".join(cells)
                break
    if count.number and not count.value:
        table.note("defeated", name_of(table, count))
    note_fall(table, count)


def is_lost(rule: Rule, value: int) -> bool:
    return rule.loses != 0 and (value - rule.lose_at) * rule.loses >= 0


def note_fall(table: "Table", count: Count) -> None:
    """A player who is brought back and put out by the very next change keeps their old place."""
    rules = rules_of(table)
    slipped, rules.revived = rules.revived == count.id, 0
    if not is_lost(table.get(Rule, count.rule), count.value):
        if count.fell:
            rules.revived, rules.revived_from, count.fell = count.id, count.fell, 0
    elif not count.fell:
        was_out = count.owner in fallen(table)
        count.fell = rules.revived_from if slipped else next_fall(table)
        if seat_of(table, count) and not was_out and count.owner in fallen(table):
            table.note("out", ("seat", seat_of(table, count)))


def next_fall(table: "Table") -> int:
    """Those who go out in one move share their place."""
    rules = rules_of(table)
    if not any(note[0] == "out" for note in table.notes if isinstance(note, tuple)):
        rules.falls += 1
    return rules.falls


def fallen(table: "Table") -> "dict[int, int]":
    """For each owner that is out: when it fell."""
    out: dict[int, int] = {}
    for count in table.all(Count):
        if count.fell:
            out[count.owner] = min(count.fell, out.get(count.owner, count.fell))
    for ruling in table.all(Ruling):
        out.pop(ruling.owner, 0)
        if ruling.fell:
            out[ruling.owner] = ruling.fell
    return out


def still_in(table: "Table") -> "list[int]":
    """The seats' numbers."""
    out = fallen(table)
    return [seat.number for seat in table.all(Seat) if seat.id not in out]


def seat_after(table: "Table", number: int) -> int:
    """The first player after that one who is still in, if anybody is."""
    playing = still_in(table) or [number % len(table.all(Seat)) + 1]
    return ([other for other in playing if other > number] or playing)[0]


def _in_last_third(rule: Rule, value: int) -> bool:
    """Of the way from its start to win_at or lose_at."""
    for way, goal in ((rule.wins, rule.win_at), (rule.loses, rule.lose_at)):
        if way and 3 * way * (goal - value) <= way * (goal - rule.start):
            return True
    return False


class Shown(Counter):
    """A Count on the table screen. It works the rest out when asked, to spare the heap."""

    field = "value"
    piece: Count

    def __init__(self, count: Count) -> None:
        self.piece, self.value = count, count.value

    if not TYPE_CHECKING:  # to mypy these are plain fields
        name = property(lambda self: name_of(self.piece._table, self.piece))
        rule = property(lambda self: self.piece._table.get(Rule, self.piece.rule))
        label = property(lambda self: kind_of(self.piece._table, self.piece))
        low = property(lambda self: self.rule.low)
        high = property(lambda self: self.rule.high)
        step = property(lambda self: self.rule.step or 1)
        urgent = property(lambda self: _in_last_third(self.rule, self.value))
        then = staticmethod(changed)
