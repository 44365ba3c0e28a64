"""When a user's own game looks over."""

from ...table import Seat
from .counts import fallen, still_in
from .pieces import Count, Row, Rule, cells_of, name_of, rules_of, seat_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...table import Table
    from ...words import Phrase


def at_goal(table: "Table") -> "list[Count]":
    """The counters that stand at their win_at."""
    goals = {rule.id: rule for rule in table.all(Rule) if rule.wins}
    return [
        count
        for count in table.all(Count)
        if (rule := goals.get(count.rule)) and (count.value - rule.win_at) * rule.wins >= 0
    ]


def open_category(table: "Table") -> "Row | None":
    """The first that lacks the score of somebody who is still in."""
    playing = still_in(table)
    for row in table.all(Row):
        cells = cells_of(table, row)
        if not all(cells[number - 1] for number in playing):
            return row
    return None


def decided(table: "Table") -> "tuple[Phrase, ...] | None":
    """Why the game is over."""
    rules, out, seats = rules_of(table), fallen(table), table.all(Seat)
    if rules.recorded:
        return ("who-won",)
    for count in at_goal(table):
        return ("reaches", name_of(table, count), table.get(Rule, count.rule).win_at)
    if rules.id in out or (out and len(out) >= len(seats) - 1):
        last = max(out.values())
        for count in table.all(Count):
            if count.fell == last and count.owner in out:
                return ("reaches", name_of(table, count), table.get(Rule, count.rule).lose_at)
        return ("out", ("seat", min([seat.number for seat in seats if out.get(seat.id) == last])))
    if rules.target:
        way = 1 if rules.target > table.get(Rule, rules.ranked).start else -1
        for count in table.all(Count):
            playing = count.rule == rules.ranked and count.owner not in out
            if playing and (count.value - rules.target) * way >= 0:
                return ("reaches", ("seat", seat_of(table, count)), rules.target)
    if rules.summed and not (rules.dealer or open_category(table)):
        return ("sheet-full",)
    return ("last-round",) if 0 < rules.rounds < rules.round else None
