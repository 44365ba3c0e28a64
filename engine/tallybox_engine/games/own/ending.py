"""When a user's own game looks over, and who has won it."""

from ...ask import Refused
from ...seats import together
from ...table import Seat
from .pieces import Count, Rule, fallen, name_of, rules_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...ask import Ask
    from ...table import Table
    from ...words import Phrase


def _reached(table: "Table") -> "list[Count]":
    """The counters that stand at their goal."""
    goals = {rule.id: rule for rule in table.all(Rule) if rule.wins}
    return [
        count
        for count in table.all(Count)
        if (rule := goals.get(count.rule)) and (count.value - rule.win_at) * rule.wins >= 0
    ]


def decided(table: "Table") -> "tuple[Phrase, ...] | None":
    """Why the game is over."""
    rules, out = rules_of(table), fallen(table)
    for count in _reached(table):
        return ("reaches", name_of(table, count), table.get(Rule, count.rule).win_at)
    if rules.id in out or (out and len(out) >= len(table.all(Seat)) - 1):
        falls = [count for count in table.all(Count) if count.fell]
        last = max(falls, key=lambda count: count.fell)
        return ("reaches", name_of(table, last), table.get(Rule, last.rule).lose_at)
    return ("last-round",) if 0 < rules.rounds < rules.round else None


def _scores(table: "Table") -> "dict[int, int]":
    """Each owner's value of the counter that ranks, or else of their first."""
    ranked = rules_of(table).ranked
    scores: dict[int, int] = {}
    for count in table.all(Count):
        if count.rule == ranked or count.owner not in scores:
            scores[count.owner] = count.value
    return scores


def _ranks(table: "Table") -> "list[int]":
    """Reaching a goal counts first, then staying in the longest, then the counter that ranks."""
    rules, out, seats, scores = rules_of(table), fallen(table), table.all(Seat), _scores(table)
    arrived = [count.owner for count in _reached(table)]
    if not arrived and (rules.id in out or len(out) == len(seats)):
        return [0] * len(seats)
    merits = [
        (id in arrived, out.get(id, rules.falls + 1), scores.get(id, 0) * rules.order)
        for id in [seat.id for seat in seats]
    ]
    return [1 + sum([other > merit for other in merits]) for merit in merits]


def end(table: "Table", ask: "Ask") -> None:
    """The rules' own result comes first, but the players may name another."""
    seats, reason = table.all(Seat), decided(table)
    results = {"nobody": [0] * len(seats), "everybody": [1] * len(seats)}
    for one in seats:
        results[str(one.number)] = [1 if seat is one else 2 for seat in seats]
    options = [str(seat.number) for seat in seats] + ["everybody"] * (len(seats) > 1) + ["nobody"]

    def label(option: str) -> "Phrase":
        if option == "play-on":
            return option
        won = [("seat", at + 1) for at, rank in enumerate(results[option]) if rank == 1]
        if len(won) == len(seats) > 1:
            return "everybody-wins"
        return ("wins" if len(won) == 1 else "win", together(won)) if won else "no-winner"

    if rules_of(table).ranked or (reason and reason[0] == "reaches"):
        results["rules"] = _ranks(table)
        options = ["rules"] + [option for option in options if label(option) != label("rules")]
    options.insert(1 if reason else len(options), "play-on")
    chosen = ask.choice(reason or "who-wins", options, label)
    if chosen == "play-on":
        raise Refused()
    scores = _scores(table)
    for seat, rank in zip(seats, results[chosen]):
        seat.rank, seat.score = rank, scores.get(seat.id, 0)
    if reason:
        table.note(*reason)
