"""Tells a person's column from another column of numbers, whose heading is not known either."""

import re

from ...typed.results import is_blank
from ..reading import Column
from .cells import DREW, LOST, MARKS, TICKS, WON, could_be_places, mark, mostly, plain_number
from .days import are_dates
from .headings import may_be_a_name, person_in
from .patterns import follows_from_the_others, is_passed_over, never_misses
from .survey import NAMING, Survey

SAMPLE = 500  # rows
_FIGURE = re.compile(r"\W{0,2}\d")
_NOUN = re.compile(r"\w{3}(tion|ity|ness|ость|ние|ция|ство)$", re.IGNORECASE)


def find_people(survey: Survey) -> None:
    """A column is somebody's if other cells name them, or if the sheet has no other players."""
    named, known = _names_under(survey, *NAMING, "winner", "loser"), survey.reading.people
    unsure = []
    for column, cells in survey.open("", "ignore"):
        if column.heading and _name(column) in named:
            column.role = "person" if _hold_results(cells) else "ignore"
    # Beside Anna and Ben, `1st place` names only some of the players.
    unlisted = not survey.having(*NAMING) or (
        survey.having("person") and not survey.having("players", "side")
    )
    for column, cells in survey.open(""):
        if unlisted and _hold_results(cells):
            column.role = "person"
            unsure.append(column)
    strangers = [column for column in unsure if _name(column) not in known]
    scored = survey.cells(*survey.having("scores"))  # so the other numbers may be anything
    doubted = list(strangers) if scored else _doubtful(survey, strangers)
    people = survey.having("person")
    for column, cells in survey.open("ignore", "minutes", "id"):
        beside = any(abs(column.at - one.at) == 1 for one in people)
        if beside and (may_be_a_name(column.heading) or _name(column) in known):
            doubted += [column] * _hold_results(cells)
    for column, cells in survey.open("", "ignore"):  # `Home`, with names, beside `Home score`
        if cells and not _hold_results(cells) and _name(column) in map(_name, strangers):
            survey.ask(column, "players")
    for column in doubted:
        survey.ask(column, "person", "minutes", "note")


def _name(column: Column) -> str:
    return person_in(column.heading).casefold()


def _names_under(survey: Survey, *roles: str) -> set[str]:
    return {
        name.casefold()
        for cell in survey.cells(*survey.having(*roles))
        for name in [cell, *re.split(r" ?[,;&/+\n] ?| and | и ", cell[:1000])]
    }


def _hold_results(cells: list[str]) -> bool:
    """Whether any is a score, a place or a mark."""
    results = any(_FIGURE.match(cell) or mark(cell) in MARKS | {"dnf"} for cell in cells)
    return results and not are_dates(cells)


def _doubtful(survey: Survey, strangers: list[Column]) -> list[Column]:
    """Those of the `strangers` that something speaks against. The others are taken for people."""
    people, rows = survey.having("person"), [cells for _, cells in survey.rows[:SAMPLE]]
    table = [[cells[one.at] for one in people] for cells in rows]
    numbers = [list(map(plain_number, row)) for row in table]
    capitals = any(person_in(one.heading)[:1].isupper() for one in people)
    beside = _longest_run(survey.columns)
    ranked = [could_be_places(list(filter(None, row))) for row in table]
    scores = [row for row, places in zip(numbers, ranked, strict=True) if not places]
    said = [{cells[one.at].casefold() for one in survey.having("winner")} for cells in rows]
    names = list(map(_name, people))
    winners = [[at for at, name in enumerate(names) if name in some] for some in said]
    vouched = len(people) - len(strangers) > len(strangers)
    return [
        column
        for nth, column in enumerate(people)
        if column in strangers
        and (
            not _is_a_name(person_in(column.heading), capitals)
            or column.at not in beside
            or len(people) == 1
            or _is_of_another_sort(table, nth)
            or follows_from_the_others(scores, nth)
            or never_misses(numbers, nth, vouched)
            or is_passed_over(numbers, nth, winners)
        )
    ]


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
