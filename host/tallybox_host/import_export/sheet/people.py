"""Tells a person's column from another column of numbers, whose heading is not known either."""

import re
from statistics import median

from ...typed.results import is_blank
from ..reading import Column
from .cells import DREW, LOST, MARKS, TICKS, WON, could_be_places, mark, mostly, plain_number
from .days import looks_like_a_date
from .headings import may_be_a_name, person_in
from .survey import NAMING, Survey
from .table import Row

SAMPLE = 500  # rows
_FIGURE = re.compile(r"\W{0,2}\d")
_NOUN = re.compile(r"\w{3}(tion|ity|ness|ость|ние|ция|ство)$", re.IGNORECASE)


def find_people(survey: Survey) -> None:
    """A column is somebody's if other cells name them, or if the sheet has no other players."""
    named = {
        name.casefold()
        for cell in survey.cells(*survey.having(*NAMING, "winner", "loser"))
        for name in [cell, *re.split(r" ?[,;&/+\n] ?| and | и ", cell[:1000])]
    }
    unsure = []
    for column, cells in survey.open("", "ignore"):
        if column.heading and person_in(column.heading).casefold() in named:
            column.role = "person" if _hold_results(cells) else "ignore"
        elif not column.role and not survey.having(*NAMING) and _hold_results(cells):
            column.role = "person"
            unsure.append(column)
    scored = survey.cells(*survey.having("scores"))  # so the other numbers may be anything
    doubted = list(unsure) if scored else _doubtful(survey.columns, unsure, survey.rows)
    for column, cells in survey.open("ignore", "minutes", "id"):
        beside = any(abs(column.at - one.at) == 1 for one in unsure)
        doubted += [column] * (beside and may_be_a_name(column.heading) and _hold_results(cells))
    for column in doubted:
        survey.ask(column, "person", "minutes", "note")


def _hold_results(cells: list[str]) -> bool:
    """Whether any is a score, a place or a mark."""
    results = any(_FIGURE.match(cell) or mark(cell) in MARKS | {"dnf"} for cell in cells)
    return results and not mostly(not cell.isdigit() and looks_like_a_date(cell) for cell in cells)


def _doubtful(columns: list[Column], unsure: list[Column], rows: list[Row]) -> list[Column]:
    """Those of the `unsure` that something speaks against. The others are taken for people."""
    people = [at for at, column in enumerate(columns) if column.role == "person"]
    table = [[cells[at] for at in people] for _, cells in rows[:SAMPLE]]
    numbers = [list(map(plain_number, row)) for row in table]
    names = [person_in(columns[at].heading) for at in people]
    capitals = any(name[:1].isupper() for name in names)
    beside = _longest_run(columns)
    found, ranked = [], all(could_be_places([cell for cell in row if cell]) for row in table)
    for nth, at in enumerate(people):
        if columns[at] in unsure and (
            not _is_a_name(names[nth], capitals)
            or at not in beside
            or len(people) == 1
            or _is_of_another_sort(table, nth)
            or (not ranked and _follows_from_the_others(numbers, nth))
        ):
            found.append(columns[at])
    return found


def _is_a_name(name: str, capitals: bool) -> bool:
    words = name.split()
    if not 0 < len(words) <= 3 or re.search(r"[?%#$€/:=_]|^\W|^\d", name) or _NOUN.search(name):
        return False
    return not capitals or not any(word[0].islower() for word in (words[0], words[-1]))


def _longest_run(columns: list[Column]) -> list[int]:
    """People stand side by side, or each before columns of one pattern."""
    runs: list[list[int]] = [[]]
    for at, column in enumerate(columns):
        if column.role == "person":
            runs[-1].append(at)
        elif column.role not in ("", "ignore"):
            runs.append([])
    return max(runs, key=len)


def _is_of_another_sort(table: list[list[str]], nth: int) -> bool:
    """Words among numbers, or a yes and no that might be about anything."""
    words = {mark(row[nth]) for row in table if not is_blank(row[nth])}
    if any(_FIGURE.match(word) for word in words):
        return not mostly(bool(_FIGURE.match(word)) for word in words)
    scored = any(plain_number(cell) is not None for row in table for cell in row)
    return scored or not words <= WON | LOST | DREW | TICKS


def _follows_from_the_others(numbers: list[list[float | None]], nth: int) -> bool:
    """It numbers the rows, counts or sums the others, never changes, or is on another scale."""
    pairs = [
        (own, [one for at, one in enumerate(row) if at != nth and one is not None])
        for row in numbers
        if (own := row[nth]) is not None
    ]
    owns = [own for own, _ in pairs]
    if len(owns) >= 3 and owns == [owns[0] + step for step in range(len(owns))] and owns[0] < 3:
        return True
    pairs = [(own, others) for own, others in pairs if len(others) > 1]
    if not pairs:
        return False
    for derive in (len, sum, lambda some: sum(some) / len(some), max, lambda s: max(s) - min(s)):
        enough = len(pairs) >= (1 if derive in (len, sum) else 3)
        if enough and all(own and own == derive(others) for own, others in pairs):
            return True
    if len(pairs) >= 5 and len(set(owns)) == 1:
        return True
    ratios = [own / usual for own, others in pairs if (usual := median(others)) > 0 and own > 0]
    alike = all(max(others) <= 3 * min(others) for _, others in pairs[:1])
    return bool(ratios) and (alike or len(ratios) > 2) and not 1 / 4 < median(ratios) < 4
