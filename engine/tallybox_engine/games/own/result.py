"""Who has won a user's own game, or one that was played without the device."""

from ...common_moves.winners import LOST, ask_any_winners, ask_scoring, winners_label
from ...result import DRAW, EVERYBODY, HIGHEST_WINS, LOWEST_WINS, NOBODY, Result
from ...table import Seat
from .counts import fallen
from .goals import at_goal, cooperative, decided
from .pieces import Count, Rule, rules_of, seat_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ...ask import Ask
    from ...table import Table
    from ...words import Phrase

FARTHEST = 99_999  # from zero, for a recorded score


def end(table: "Table", ask: "Ask") -> None:
    if rules_of(table).recorded:
        _record(table, ask).put(table)
        return
    reason: Any = decided(table)
    ended = bool(reason) and reason[0] in ("reaches", "out")  # and not merely out of rounds
    (_share if cooperative(table) else _compete)(table, ask, reason, ended).put(table)
    if reason:
        table.note(*reason)


def _share(table: "Table", ask: "Ask", reason: "Any", ended: bool) -> Result:
    """Players who stop have most likely lost, unless the game has no goal but to last."""
    kinds = table.all(Rule)
    lasted = not reason and any(one.loses for one in kinds) and not any(one.wins for one in kinds)
    named = [EVERYBODY, LOST] if table.all(Seat)[1:] else ["1", NOBODY]
    if not (at_goal(table) or lasted):
        named.reverse()
    winners = ask_any_winners(table, ask, reason or "who-wins", (), str, ended, named)
    return _scorings(table)[0].place(winners)


def _compete(table: "Table", ask: "Ask", reason: "Any", ended: bool) -> Result:
    """The rules' own result comes first, but the players may name another."""
    rules, seats, out = rules_of(table), table.all(Seat), fallen(table)
    arrived = [count.owner for count in at_goal(table)]
    lasted = [out.get(seat.id, rules.falls + 1) for seat in seats]
    # Reaching a goal counts first, then staying in the longest, then the counter that ranks.
    merits = [
        (seat.id in arrived, fall, value * rules.order)
        for seat, fall, value in zip(seats, lasted, _values(table, rules.ranked))
    ]
    won = [at + 1 for at, merit in enumerate(merits) if merit == max(merits)]
    if not arrived and (rules.id in out or all(seat.id in out for seat in seats)):
        won = []
    known = ["rules"] if rules.ranked or ended else []
    winners = ask_any_winners(
        table, ask, reason or "who-wins", known, lambda _: winners_label(won), bool(reason)
    )
    results = _scorings(table)
    units = [one.unit for one in results]
    result = results[0] if ended else ask_scoring(ask, winners, results, units)
    if winners == DRAW:
        return result.place(DRAW, merits if won[1:] else lasted)
    # Those who are still level and still in go by their scores, unless they share the win.
    level = [at + 1 for at, seat in enumerate(seats) if seat.id in out]
    if winners == "rules":
        level += won
        winners = [] if won else NOBODY
    further = [
        (merit, 0 if at + 1 in level else result.scores[at] * result.order)
        for at, merit in enumerate(merits)
    ]
    return result.place(winners, further)


def _values(table: "Table", rule: int) -> "list[int]":
    """Each seat's, or 0."""
    values = {count.owner: count.value for count in table.all(Count) if count.rule == rule}
    return [values.get(seat.id, 0) for seat in table.all(Seat)]


def _scorings(table: "Table") -> "list[Result]":
    """By the counter that won the game, else the one that ranks, else each that might."""
    rules = rules_of(table)
    own = [count.rule for count in table.all(Count) if seat_of(table, count) and not count.rival]
    sure = [count.rule for count in at_goal(table) if count.rule in own] + [rules.ranked]
    kinds = [rule for rule in table.all(Rule) if rule.id in own]
    shown = [rule for rule in kinds if not rule.minor]
    fitting = (
        [rule for rule in kinds if rule.id == sure[0]]
        or [rule for rule in shown if rule.wins or rule.loses]
        or shown
        or kinds
    )
    return [_scoring(table, rule) for rule in fitting] or [Result(_values(table, 0))]


def _scoring(table: "Table", rule: Rule) -> Result:
    rules = rules_of(table)
    order = rules.order if rule.id == rules.ranked else rule.wins or -rule.loses or HIGHEST_WINS
    return Result(_values(table, rule.id), ("text", rule.name), order)


def _record(table: "Table", ask: "Ask") -> Result:
    scores = _values(table, 0)
    chosen = ask_any_winners(table, ask, "who-won", ("highest", "lowest"), lambda one: "by-" + one)
    if chosen not in ("highest", "lowest"):
        return Result(scores).place(chosen)
    scores = [
        ask.number(("cell", ("seat", at + 1), "unit"), -FARTHEST, FARTHEST, 0)
        for at in range(len(scores))
    ]
    rules_of(table).order = order = HIGHEST_WINS if chosen == "highest" else LOWEST_WINS
    result = Result(scores, "", order).place()
    tied = result.winners
    if not tied[1:]:
        return result
    shared: Phrase = winners_label(tied)
    named = [str(number) for number in tied] + [DRAW]
    chosen = ask_any_winners(table, ask, "who-won", ["shared"], lambda _: shared, named=named)
    return result if chosen == "shared" else result.place(chosen)
