"""Tells a person's column from another column of numbers, whose heading is not known either.

A column is a person's only if something speaks for it: the archive, a common given name or the
numbers. Otherwise that is asked, since `Pot` looks just like a nickname.
"""

import re
from functools import cache
from pathlib import Path
from statistics import median

from ...typed.results import is_blank
from ..reading import Column
from .cells import DREW, LOST, MARKS, TICKS, WON, mark, mostly, plain_number
from .days import are_dates
from .headings import may_be_a_name, person_in
from .survey import NAMING, Survey

SAMPLE = 500  # rows
_FIGURE = re.compile(r"\W{0,2}\d")
_COUNT = re.compile(r"players?\b|игроков", re.IGNORECASE)


def find_people(survey: Survey) -> None:
    named, known = _names_under(survey, *NAMING, "winner", "loser"), survey.reading.people
    strangers = []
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
            strangers += [column] * (_name(column) not in known)
    scored = survey.cells(*survey.having("scores"))  # so the other numbers may be anything
    _ask_about(survey, [one for one in strangers if scored or not _plays(survey, one)])
    people = survey.having("person") + strangers
    for column, cells in survey.open("ignore", "minutes", "id"):
        beside = any(abs(column.at - one.at) == 1 for one in people) and _hold_results(cells)
        if beside and (may_be_a_name(column.heading) or _name(column) in known):
            survey.ask(column, "person", "minutes", "note")
    for column, cells in survey.open("", "ignore"):  # `Home`, with names, beside `Home score`
        if cells and not _hold_results(cells) and _name(column) in map(_name, strangers):
            survey.ask(column, "players")


def _ask_about(survey: Survey, columns: list[Column]) -> None:
    """One question does for them all, if they are all people."""
    answer = survey.reading.answers.get("people", "no")
    if len(columns) > 1:
        answer = survey.reading.ask("people", names=", ".join(one.heading[:40] for one in columns))
    for column in columns if answer and answer != "yes" else ():
        survey.ask(column, "person", "minutes", "note")


def _name(column: Column) -> str:
    return person_in(column.heading).casefold()


def _is_a_given_name(name: str) -> bool:
    """Alone or with an initial, for `Anna bonus` is none."""
    return re.sub(r" [^\W\d]\.?$", "", name.replace("ё", "е")) in _given_names()


@cache
def _given_names() -> frozenset[str]:
    _, _, names = Path(__file__).with_name("given_names.txt").read_text("utf-8").partition("\n")
    return frozenset(names.split())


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


def _plays(survey: Survey, column: Column) -> bool:
    """Whether the sheet shows that this column is a player's."""
    people, own = survey.having("person"), survey.cells(column)
    if _is_a_given_name(_name(column)):
        return True
    if not mostly(bool(_FIGURE.match(cell)) for cell in own):  # a yes might be about anything
        scored = any(map(_FIGURE.match, survey.cells(*people)))
        return not scored and set(map(mark, own)) <= WON | LOST | DREW | TICKS
    if any(word in WON for cell in own for word in re.findall(r"\w+", cell.casefold())):
        return True  # as in `80 (won)`
    rows = [cells for _, cells in survey.rows[:SAMPLE]]
    table = [{one.at: row[one.at] for one in people if not is_blank(row[one.at])} for row in rows]
    counting = [one.at for one in survey.having("ignore") if _COUNT.search(one.heading)]
    first_two = {one.at for one in people[:2]}
    in_a_duel = column.at in first_two and any(row.keys() == first_two for row in table)
    winners = survey.having("winner", "placed")
    decided = all(any(row[one.at] for one in winners) for row in rows)
    return len(people) > 1 and (
        len(people) == 2  # it takes two to play
        or any([row[at] for row in rows] == [str(len(one)) for one in table] for at in counting)
        or all({*row.values()} == {str(at + 1) for at in range(len(row))} for row in table)
        or _keeps_pace(table, column.at, in_a_duel, decided)
    )


def _keeps_pace(table: list[dict[int, str]], at: int, in_a_duel: bool, decided: bool) -> bool:
    """Its numbers are like the others' in nearly every row, and that is more than chance.

    A figure of the game may lie among one title's scores, but not among high and low ones too.
    """
    near, far, leads = [], 0, set()
    for row in table:
        scores = {one: n for one, cell in row.items() if (n := plain_number(cell)) is not None}
        if (own := scores.pop(at, None)) is not None and scores:
            low, high = sorted([own, median(scores.values())])
            if high - low <= max(2, low):
                near.append((low, high))
            else:
                far += 1
            leads.add((own > max(scores.values())) - (own < max(scores.values())))
    if len(near) <= 6 * far:
        return False
    ranges = max(low for low, _ in near) > 4 * max(3, min(high for _, high in near))
    only_loses = decided and leads == {-1}
    return in_a_duel or only_loses or (len(near) > 2 and ranges and leads >= {1, -1})
