"""The score pad: a row for each round or category, whose cells add up to one counter."""

from ...ask import Refused
from ...moves import HIGHEST
from ...table import Seat
from .counts import note_fall, seat_after, still_in
from .goals import open_category
from .pieces import Count, Row, Rule, cells_of, rules_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ...ask import Ask
    from ...table import Table
    from ...words import Phrase

MOST_ROWS = 32  # what a checkpoint and the heap have room for. Older rounds stay in the totals


class _Places:
    """As range(count). MicroPython's has no index(), and a list would need 3 kB in one piece."""

    def __init__(self, count: int) -> None:
        self._all = range(count)

    def __len__(self) -> int:
        return len(self._all)

    def __getitem__(self, at: int) -> int:
        return self._all[at]

    def index(self, place: int) -> int:
        return place


def score(table: "Table", ask: "Ask") -> None:
    """One pass through the next row. One category leads on to the next."""
    rules, playing = rules_of(table), still_in(table)
    row = table.add(Row, number=rules.round) if rules.dealer else open_category(table)
    if not (row and playing):
        raise Refused("sheet-full" if playing else "nobody-fits")
    title, cells = _title(row), cells_of(table, row)
    table.note("row-scored", title)
    for number in playing:
        if not cells[number - 1]:
            _enter(table, ask, row, number, ("seat", number))
    if rules.dealer:
        rules.dealer = seat_after(table, rules.dealer)
        for old in table.all(Row)[:-MOST_ROWS]:
            table.remove(old)
        from .turns import end_round

        end_round(table)
    elif open_category(table):
        ask.then = "score"


def correct(table: "Table", ask: "Ask") -> None:
    rows, players = table.all(Row), len(table.all(Seat))
    if not rows:
        raise Refused("sheet-empty")

    def cell(at: int) -> "Phrase":
        return ("text", cells_of(table, rows[at // players])[at % players] or "-")

    places: Any = _Places(len(rows) * players)
    at: int = ask.choice(
        "move.sheet",
        places,
        cell,
        (len(rows) - 1) * players if rules_of(table).dealer else 0,
        columns=players,
        margins=([("seat", n + 1) for n in range(players)], [_title(row) for row in rows]),
    )
    row, number = rows[at // players], at % players + 1
    where = ("text", row.name) if row.name else ("in-round", row.number)
    _enter(table, ask, row, number, ("comma", ("seat", number), where))
    if not table.changes:
        raise Refused()


def join(table: "Table", ask: "Ask") -> None:
    rules, number = rules_of(table), len(table.all(Seat)) + 1
    if number > rules.room:
        raise Refused("table-full")
    summed, who = table.get(Rule, rules.summed), ("seat", number)
    start = summed.start
    if rules.round > 1 and rules.dealer:
        title = ("joins-with", who)
        start = ask.number(title, summed.low, summed.high, start, step=summed.step or 1)
    shared = [count.rule for count in table.all(Count) if count.owner == rules.id]
    seat = table.add(Seat, number=number)
    table.note("joins", who, start)
    for rule in table.all(Rule):
        if rule.id not in shared:
            value = start if rule is summed else rule.start
            note_fall(table, table.add(Count, rule=rule.id, owner=seat.id, value=value))


def deal(table: "Table", ask: "Ask") -> None:
    rules = rules_of(table)
    numbers = still_in(table) or [rules.dealer]
    likely = seat_after(table, rules.dealer)
    rules.dealer = ask.choice("move.deal", numbers, lambda number: ("seat", number), likely)
    table.note("dealer", ("seat", rules.dealer))


def _title(row: Row) -> "Phrase":
    return ("text", row.name) if row.name else ("nth-round", row.number)


def _enter(table: "Table", ask: "Ask", row: Row, number: int, told_as: "Phrase") -> None:
    rule, cells = table.get(Rule, rules_of(table).summed), cells_of(table, row)
    count = [one for one in table.all(Count) if one.rule == rule.id][number - 1]
    total, before = count.value, int(cells[number - 1] or 0)
    rest = total - before
    amount = ask.number(
        ("cell", ("seat", number), _title(row)),
        max(min(before, -HIGHEST), rule.low - rest),
        min(max(before, HIGHEST), rule.high - rest),
        before,
        lambda amount: [("would-be", "total", total, rest + amount)],
        step=rule.step or 1,
    )
    cells[number - 1] = str(amount)
    row.cells, count.value = ",".join(cells), rest + amount
    table.note("entered", told_as, amount, count.value)
    note_fall(table, count)


SHEET_MOVES = {"score": score, "sheet": correct, "deal": deal, "join": join}
