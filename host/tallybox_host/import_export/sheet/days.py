"""Reads a sheet's dates together, since one such as 25/3/2026 shows the order of all."""

import re
from contextlib import suppress
from datetime import date, datetime, timedelta
from itertools import filterfalse, pairwise

from ...problem import Problem
from ...typed.dates import ORDERS, TypedDate, day_of, in_words, is_relative, likely_orders, readings
from ...typed.results import is_blank
from ..reading import MOST_PROBLEMS, Reading
from .cells import mostly

SPREADSHEET_EPOCH = datetime(1899, 12, 30)
LEAP_YEARS_END = date(2000, 12, 31)  # read on this day, a date with no year falls in 2000
_TIME = re.compile(r"(?i)^(0?[6-9]|1\d|2[0-3])[:.]\d\d|[ap]\.?m\.?$|^0[.,]\d\d|^\d{4}-")
_SHAPE = re.compile(r"\d+[./-]\d+[./-]\d|^\d\d?/\d\d?$|^[34]\d{4}$|\d.*[^\W\d]{3}|[^\W\d]{3}.*\d")


def looks_like_a_date(cell: str) -> bool:
    if len(cell) <= 40 and _SHAPE.search(cell):
        with suppress(Problem):
            found = readings(_as_typed(cell), LEAP_YEARS_END)
            return any(one.first == one.last for one in found.values())
    return False


def are_dates(cells: list[str]) -> bool:
    """Rather than numbers, though a date that has lost its format is one."""
    return mostly(not cell.isdigit() and looks_like_a_date(cell) for cell in cells)


def is_time_of_day(cell: str) -> bool:
    """0:45 and 1:30 are more likely lengths."""
    return bool(_TIME.search(cell[:40]))


class Days:
    """`cells` has each different date with its first line, from the top down."""

    def __init__(self, reading: Reading, cells: dict[str, int]) -> None:
        self._found: dict[str, dict[str, TypedDate]] = {}
        self._days: dict[str, TypedDate] = {}
        self._today, yearless, wrong = date.today(), [], 0
        for cell in filterfalse(is_relative, cells):
            try:
                found = readings(_as_typed(cell), LEAP_YEARS_END)
            except Problem:
                if (wrong := wrong + 1) > MOST_PROBLEMS:
                    break  # their lines will say so
                continue
            self._found[cell] = found
            if next(iter(found.values())).first.year == LEAP_YEARS_END.year:
                yearless += [cell] * ("2000" not in cell and not re.search(r"[./-]00\b", cell))
        self._choose_order(reading, cells)
        self._choose_years(reading, cells, yearless)

    def day(self, cell: str) -> str:
        """As 2026-03-05 or 2026-03-05T19:30. It is "" while that hangs on a question."""
        if is_relative(cell):
            raise Problem(f"{cell!r} depends on when it was written. Write the date.")
        if cell not in self._found:
            readings(_as_typed(cell), self._today)  # which says why it is no date
        return day_of(self._days[cell], cell) if cell in self._days else ""

    def _choose_order(self, reading: Reading, lines: dict[str, int]) -> None:
        """Only the orders in which all are dates count, if there is any."""
        fitting = [order for order in ORDERS if all(order in one for one in self._found.values())]
        for cell, found in self._found.items():
            left = {order: found[order] for order in fitting} or found
            orders = likely_orders(cell, left, self._today)
            if len({left[order] for order in orders}) > 1:
                choices = {
                    order: in_words(left[order].first).removesuffix(" 2000") for order in left
                }
                orders = [reading.ask("dates", "", choices, line=lines[cell], cell=cell)]
            elif reading.answers.get("dates") in left and len(set(left.values())) > 1:
                orders = [reading.answers["dates"]] if "." not in cell else orders
            if orders[0]:
                self._days[cell] = left[orders[0]]

    def _choose_years(self, reading: Reading, lines: dict[str, int], cells: list[str]) -> None:
        """The year is asked for the first. It turns where the months jump against their run."""
        if not cells or any(cell not in self._days for cell in cells):
            return
        year = reading.ask("year", line=lines[cells[0]], cell=cells[0])
        days = [self._days.pop(cell) for cell in cells]
        if year and not re.fullmatch(r"(19|20)\d\d", year):
            reading.problems.append(f"is not from the year {year!r}. Give one like 2026.")
        elif year:
            steps = [(two.first - one.first).days for one, two in pairwise(days)]
            short = [step for step in steps if abs(step) < 183]
            run, now = -1 if sum(step < 0 for step in short) > len(short) / 2 else 1, int(year)
            for cell, day, step in zip(cells, days, [0, *steps], strict=True):
                now += run * (step * run < -183)
                try:
                    first, last = day.first.replace(now), day.last.replace(now)
                    self._days[cell] = TypedDate(first, last, day.at)
                except ValueError:
                    reading.problems.append(f"line {lines[cell]}: {now} has no 29 February.")


def date_text(day: str, month: str, year: str) -> str:
    """One text, of a date whose month or year may have a column of its own."""
    if is_blank(day):
        return ""
    if day.isdigit() and len(day) <= 2 and month:
        day = f"{day}.{month}" if month.isdigit() else f"{day} {month}"
    short = re.fullmatch(r"\d\d?([./-])\d\d?|\d\d?\W*[^\W\d]+|[^\W\d]+\W*\d\d?", day)
    return f"{day}{short[1] or ' '}{year}" if short and re.fullmatch(r"\d{4}", year) else day


def time_in(cell: str) -> str:
    """As T19:30, or "" if there is none. Of `19:00-21:30` it is the start."""
    if is_blank(cell):
        return ""
    if re.fullmatch(r"0[.,]\d+", cell):
        return _as_typed("40000" + cell[1:])[10:].replace(" ", "T")
    text = re.sub(r"^\d{4}-\d\d-\d\d[ T]|(?<=[:.]\d\d) ?[-\u2013].*", "", cell[:40])
    with suppress(Problem):
        if at := readings(f"2000-01-01 {text}", LEAP_YEARS_END)[ORDERS[0]].at:
            return f"T{at:%H:%M}"
    raise Problem(f"{cell[:40]!r} is not a time of day. Write it like 19:30.")


def _as_typed(cell: str) -> str:
    if re.fullmatch(r"\d{5}([.,]\d+)?", cell):  # a cell that has lost its format counts days
        cell = str(SPREADSHEET_EPOCH + timedelta(float(cell.replace(",", ".")), 30))[:16]
    return re.sub(r"[ T](0?0:00(:00)?(\.0+)?Z?|12:00(:00)? AM)$", "", cell[:100])  # no time, really
