"""When a user's own game looks over."""

from ...moves import unanswered
from ...table import Seat
from .counts import fallen, still_in
from .pieces import Count, Row, Rule, cells_of, name_of, rules_of, seat_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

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


def cooperative(table: "Table") -> bool:
    """As its file says, or else if the players share their goals and nothing ranks them."""
    rules = rules_of(table)
    if rules.cooperative or rules.ranked:
        return rules.cooperative > 0
    shared = [count.rule for count in table.all(Count) if count.owner == rules.id]
    goals = [rule.id for rule in table.all(Rule) if rule.wins]
    goals = goals or [rule.id for rule in table.all(Rule) if rule.loses]
    return bool(goals) and all(goal in shared for goal in goals)


def open_category(table: "Table") -> "Row | None":
    """The first that lacks the score of somebody who is still in."""
    playing = still_in(table)
    for row in table.all(Row):
        cells = cells_of(table, row)
        if not all(cells[number - 1] for number in playing):
            return row
    return None


def decided(table: "Table") -> "tuple[Phrase, ...] | None":
    """Why the game is over: the first reason that the players have not played on from, if any."""
    reasons = list(endings(table))
    return (unanswered(table, reasons) or reasons)[0] if reasons else None


def endings(table: "Table") -> "Iterator[tuple[Phrase, ...]]":
    rules, out, seats = rules_of(table), fallen(table), table.all(Seat)
    if rules.recorded:
        yield ("who-won",)
    for count in at_goal(table):
        yield ("reaches", name_of(table, count), table.get(Rule, count.rule).win_at)
    if rules.id in out or (out and len(out) >= len(seats) - (not cooperative(table))):
        yield _last_fall(table, out)
    if rules.target:
        way = 1 if rules.target > table.get(Rule, rules.ranked).start else -1
        for count in table.all(Count):
            playing = count.rule == rules.ranked and count.owner not in out
            if playing and (count.value - rules.target) * way >= 0:
                yield ("reaches", ("seat", seat_of(table, count)), rules.target)
    if rules.summed and not (rules.dealer or open_category(table)):
        yield ("sheet-full",)
    if 0 < rules.rounds < rules.round:
        yield ("last-round",)


def _last_fall(table: "Table", out: "dict[int, int]") -> "tuple[Phrase, ...]":
    last = max(out.values())
    for count in table.all(Count):
        if count.fell == last and count.owner in out:
            return ("reaches", name_of(table, count), table.get(Rule, count.rule).lose_at)
    return (
        "out",
        ("seat", min([one.number for one in table.all(Seat) if out.get(one.id) == last])),
    )
