"""The questions and the preview of a move that the file names."""

from ...ask import Refused
from ...moves import HIGHEST
from .changing import is_lost, moved, pointed_seat, seat_after, whose
from .counts import still_in
from .effects import carry_out, changes_of, counts_of, payees_of, touched, ways_of
from .pieces import Count, Named, Rule, name_of, rules_of, seat_of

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
    if move.amount:
        amount = move.amount
        for purse in counts_of(table, move.spends, player, player):
            owed = amount * (len(payees_of(table, move, player, seats)) or 1)
            if short := moved(table, purse, -owed) - purse.value + owed:
                ask.anyway(("short-by", name_of(table, purse), short))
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
    return any(rule.sparse for rule, _ in ways_of(table, move)) or any(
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
    """The likely amount is all that the player has only if the rest is lost with the turn."""
    step = ways_of(table, move)[0][0].step or 1
    likely, most = 3 * step, HIGHEST
    for purse in counts_of(table, move.spends, player, player):
        rule, times = table.get(Rule, purse.rule), len(payees_of(table, move, player, seats)) or 1
        most = min(most, (purse.value - rule.low) // times)
        if not most:
            raise Refused(("only-has", name_of(table, purse), purse.value))
        likely = purse.value // times if rule.resets else min(likely, (purse.value - 1) // times)

    def preview(amount: int) -> "list[Phrase]":
        lines = _brief(table, changes_of(table, move, player, seats, amount))
        table.roll_back()  # any counter that was made for this
        return lines

    least = int(likely > 0)
    return ask.number(("text", move.name), least, most, likely, preview, step=step, label=who)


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
    """Two lines, those that put somebody out first. Like changes to several players share one."""
    fatal: list[Phrase] = []
    others: list[Phrase] = []
    one_owner = len({count.owner for count, _ in changes}) == 1
    one_kind = len({count.rule for count, _ in changes}) == 1
    for count, value in changes:
        kind, after = ("text", table.get(Rule, count.rule).name), _outcome(table, (count, value))
        by = value - count.value
        alike = [one for one, to in changes if (one.rule, to - one.value) == (count.rule, by)]
        line: Phrase
        if one_owner:
            line = ("would-be", kind, count.value, after)
        elif alike[1:] and changes[2:] and after == value:
            line = ("each-by", kind, by)
        else:
            line = ("leaves", (whose if one_kind else name_of)(table, count), count.value, after)
        if line not in others:
            (others if after == value else fatal).append(line)
    return (fatal + others)[:2]
