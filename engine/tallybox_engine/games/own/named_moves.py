"""The questions and the preview of a move that the file names."""

from ...ask import Refused
from ...moves import HIGHEST
from ...seats import commas
from .counts import is_lost, moved, seat_after, still_in
from .effects import carry_out, changes_of, counts_of, touched, ways_of
from .pieces import Count, Named, Rule, name_of, pointed_seat, rules_of, seat_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...ask import Ask
    from ...table import Table
    from ...words import Phrase
    from .effects import Change


def play_named(table: "Table", ask: "Ask", move: Named) -> None:
    rules, name, playing = rules_of(table), ("text", move.name), still_in(table)
    pointed, player = pointed_seat(table, ask.focus), rules.turn
    if not player and _needs_player(table, move):
        player = _ask_seat(ask, ("by-whom", name), playing, pointed)
    seats = touched(table, move, player)
    if move.to == "opponent":
        likely = pointed if pointed in seats else seat_after(table, player)
        seats = [_ask_seat(ask, ("to-whom", name), seats, likely)]
    if not seats:
        raise Refused("no-holder" if move.to == "holder" else "nobody-fits")
    who: Phrase = "the-others" if seats[1:] else ("seat", seats[0]) if seats[0] else "shared"
    if player and seats != [player]:
        who = ("from-to", ("seat", player), who)
    purses = counts_of(table, move.spends, player, player)
    if move.amount:
        amount = move.amount
        if purses and moved(table, purses[0], -amount) != purses[0].value - amount:
            ask.anyway(("only-has", name_of(table, purses[0]), purses[0].value))
        lines = _report(table, changes_of(table, move, player, seats, amount))
        takes = [("takes", ("seat", player), ("text", rules.marker))] * move.marker
        ask.report(name, lines + takes)
    else:
        amount = _ask_amount(table, ask, move, player, seats, who)
    table.note("named", name, amount, who)
    carry_out(table, move, player, seats, amount)
    if not table.changes:
        raise Refused("no-change")


def _needs_player(table: "Table", move: Named) -> bool:
    """Not if it does the same whoever makes it."""
    if move.spends or move.marker or move.to in ("opponent", "others"):
        return True
    changing = [rule.id for rule, _ in ways_of(table, move)]
    return any(
        count.rival or (move.to == "player" and seat_of(table, count))
        for count in table.all(Count)
        if count.rule in changing
    )


def _ask_seat(ask: "Ask", title: "Phrase", numbers: "list[int]", likely: int) -> int:
    if not numbers:
        raise Refused("nobody-fits")
    return ask.choice(title, numbers, lambda number: ("seat", number), likely)


def _ask_amount(
    table: "Table", ask: "Ask", move: Named, player: int, seats: "list[int]", who: "Phrase"
) -> int:
    """From a pool, the likely amount is all that it holds."""
    step = ways_of(table, move)[0][0].step or 1
    likely, most = 3 * step, HIGHEST
    for purse in counts_of(table, move.spends, player, player):
        likely = most = min(most, purse.value - table.get(Rule, purse.rule).low)
        if not most:
            raise Refused(("only-has", name_of(table, purse), purse.value))
        likely = min(likely, purse.value)

    def preview(amount: int) -> "list[Phrase]":
        return _brief(table, changes_of(table, move, player, seats, amount))

    return ask.number(("text", move.name), 1, most, likely, preview, step=step, label=who)


def _outcome(table: "Table", change: "Change") -> "Phrase":
    count, value = change
    return ("fatal", value) if is_lost(table.get(Rule, count.rule), value) else value


def _report(table: "Table", changes: "list[Change]") -> "list[Phrase]":
    """A line for each counter, those that put somebody out first."""
    fatal: list[Phrase] = []
    others: list[Phrase] = []
    for change in changes:
        count, after = change[0], _outcome(table, change)
        line = ("would-be", name_of(table, count), count.value, after)
        (others if isinstance(after, int) else fatal).append(line)
    return fatal + others


def _brief(table: "Table", changes: "list[Change]") -> "list[Phrase]":
    """A line for each of two kinds of counter, those that put somebody out first."""
    fatal: list[Phrase] = []
    others: list[Phrase] = []
    for rule in table.all(Rule):
        alike = [change for change in changes if change[0].rule == rule.id]
        after, name = [_outcome(table, change) for change in alike], ("text", rule.name)
        if alike:
            line: Phrase = ("would-be", name, alike[0][0].value, after[0])
            if alike[1:]:
                line = ("would-all-be", name, commas(after))
            (others if all(isinstance(one, int) for one in after) else fatal).append(line)
    return (fatal + others)[:2]
