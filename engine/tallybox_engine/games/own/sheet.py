"""The score pad: a row for each round or category, whose cells add up to one counter."""

from ...ask import Refused
from ...moves import HIGHEST
from ...table import Seat
from .changing import note_fall, seat_after
from .counts import still_in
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
    """A first row holds whatever else is in the totals, so that every column adds up."""
    rows: list[Row | None] = list(table.all(Row))
    numbers = [seat.number for seat in table.all(Seat)]
    at = (len(rows) - 1) * len(numbers) if rules_of(table).dealer else 0
    carried = _carried(table)
    if any(carried):
        rows, at = [None] + rows, at + len(numbers)
    if not rows:
        raise Refused("sheet-empty")

    def cell(at: int) -> "Phrase":
        row, column = rows[at // len(numbers)], at % len(numbers)
        return ("text", str((cells_of(table, row) if row else carried)[column] or "-"))

    places: Any = _Places(len(rows) * len(numbers))
    margins = ([("seat", number) for number in numbers], [_title(row) for row in rows])
    at = ask.choice("move.sheet", places, cell, at, columns=len(numbers), margins=margins)
    row, number = rows[at // len(numbers)], at % len(numbers) + 1
    where = ("in-round", row.number) if row and not row.name else _title(row)
    _enter(table, ask, row, number, ("comma", ("seat", number), where))
    if not table.changes:
        raise Refused()


def _totals(table: "Table") -> "list[Count]":
    summed = rules_of(table).summed
    return [count for count in table.all(Count) if count.rule == summed]


def _carried(table: "Table") -> "list[int]":
    """What each total has that no cell has: its start, and rounds that have left the sheet."""
    rest = [count.value for count in _totals(table)]
    for row in table.all(Row):
        rest = [left - int(cell or 0) for left, cell in zip(rest, cells_of(table, row))]
    return rest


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


def _title(row: "Row | None") -> "Phrase":
    if not row:
        return "carried"
    return ("text", row.name) if row.name else ("nth-round", row.number)


def _enter(table: "Table", ask: "Ask", row: "Row | None", number: int, told_as: "Phrase") -> None:
    """With no row, it corrects what was carried."""
    rule, count = table.get(Rule, rules_of(table).summed), _totals(table)[number - 1]
    cells = cells_of(table, row) if row else [str(rest) for rest in _carried(table)]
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
    count.value = rest + amount
    if row:
        row.cells = ",".join(cells)
    table.note("entered", told_as, amount, count.value)
    note_fall(table, count)


SHEET_MOVES = {"score": score, "sheet": correct, "deal": deal, "join": join}
