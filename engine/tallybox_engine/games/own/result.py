"""Who has won a user's own game, or one that was played without the device."""

from ...common_moves.winners import ask_any_winners, winners_label
from ...ending import crown, rank
from ...table import Seat
from .counts import fallen
from .goals import at_goal, decided
from .pieces import Count, Rule, rules_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...ask import Ask
    from ...table import Table
    from ...words import Phrase

FARTHEST = 99_999  # from zero, for a recorded score


def end(table: "Table", ask: "Ask") -> None:
    """The rules' own result comes first, but the players may name another."""
    rules, seats, reason = rules_of(table), table.all(Seat), decided(table)
    if rules.recorded:
        _record(table, ask)
        return
    out, arrived = fallen(table), [count.owner for count in at_goal(table)]
    scores, unit = _scores(table)
    # Reaching a goal counts first, then staying in the longest, then the counter that ranks.
    merits = [
        (seat.id in arrived, out.get(seat.id, rules.falls + 1), value * rules.order)
        for seat, value in zip(seats, _values(table, rules.ranked))
    ]
    won = [at + 1 for at, merit in enumerate(merits) if merit == max(merits)]
    if not arrived and (rules.id in out or len(out) == len(seats)):
        won = []
    by_shared = rules.id in arrived or rules.id in out
    as_one = by_shared and len(seats) > 1 and len(won) in (0, len(seats))
    label = ("everybody-wins" if won else "everybody-loses") if as_one else winners_label(won)
    known = ["rules"] if rules.ranked or (reason and reason[0] in ("reaches", "out")) else []
    title = reason or "who-wins"
    if ask_any_winners(table, ask, title, known, lambda _: label, scores, unit, bool(reason)):
        table.root.together = as_one
        if won:
            rank(table, scores, merits, unit)
        else:
            crown(table, scores, won, unit)
    if reason:
        table.note(*reason)


def _values(table: "Table", rule: int) -> "list[int]":
    """Each seat's, or 0."""
    values = {count.owner: count.value for count in table.all(Count) if count.rule == rule}
    return [values.get(seat.id, 0) for seat in table.all(Seat)]


def _scores(table: "Table") -> "tuple[list[int], Phrase]":
    """From the counter that won the game, else the one that ranks, else the players' first."""
    rules = rules_of(table)
    counts = at_goal(table) + [count for count in table.all(Count) if count.rule == rules.ranked]
    for count in counts + table.all(Count):
        if count.owner != rules.id and not count.rival:
            return _values(table, count.rule), ("text", table.get(Rule, count.rule).name)
    return _values(table, 0), ""


def _record(table: "Table", ask: "Ask") -> None:
    scores = _values(table, 0)
    orders = ("highest", "lowest")
    order = ask_any_winners(table, ask, "who-won", orders, lambda one: "by-" + one, scores, "")
    if order:
        scores = [
            ask.number(("cell", ("seat", at + 1), "unit"), -FARTHEST, FARTHEST, 0)
            for at in range(len(scores))
        ]
        rules_of(table).order = way = 1 if order == "highest" else -1
        rank(table, scores, [score * way for score in scores])
