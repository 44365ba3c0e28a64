"""What the moves of a described game share: finding counters, and what follows when one changes."""

from ...table import Seat
from .counts import fallen, still_in
from .pieces import Count, Foe, Row, Rule, cells_of, kind_of, name_of, rules_of, seat_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...table import Table
    from ...words import Phrase


def pointed_seat(table: "Table", focus: int) -> int:
    """The number of the player whose counter is under the cursor, or 0."""
    return sum([seat_of(table, count) for count in table.all(Count) if count.id == focus])


def count_of(table: "Table", rule: int, seat: int, rival: int) -> Count:
    """One of a sparse rule's is made now, if it is not there yet."""
    for count in table.all(Count):
        if (count.rule, count.rival) == (rule, rival) and seat_of(table, count) == seat:
            return count
    return table.add(Count, rule=rule, owner=table.all(Seat)[seat - 1].id, rival=rival)


def fighters(table: "Table", rule: int) -> "list[Count]":
    """The counters of one kind, and the foes that stand."""
    counts = [count for count in table.all(Count) if count.rule == rule]
    return counts + [foe for foe in table.all(Foe) if foe.value]


def whose(table: "Table", count: Count) -> "Phrase":
    """Its owner's name, or its own if it has no owner."""
    seat = seat_of(table, count)
    return ("seat", seat) if seat else kind_of(table, count)


def seat_after(table: "Table", number: int) -> int:
    """The first player after that one who is still in, if anybody is."""
    playing = still_in(table) or [number % len(table.all(Seat)) + 1]
    return ([other for other in playing if other > number] or playing)[0]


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
