"""What a sheet's numbers mean, which only all its rows together can show."""

import re
from collections import defaultdict
from dataclasses import replace
from itertools import permutations

from tallybox_engine.result import HIGHEST_WINS, LOWEST_WINS

from ...problem import Problem
from ...typed.results import is_blank
from ..reading import Reading
from .cells import YES, could_be_places, mark, plain_number
from .chairs import chairs_of
from .plays import Draft
from .winners import winners_of
from .written import Written

DECIMAL_MARKS = {"point": ".", "comma": ","}


def decimal_mark(reading: Reading, plays: list[Written]) -> str:
    """Other numbers may show whether 7.125 is a fraction."""
    shown, unsure = set(), None
    for play in plays:
        cells = [*play.people.values(), *(seat.get("scores", "") for seat in play.seats.values())]
        listed = re.split(r"[,;:/]\s|[;:/]", play["scores"])
        for cell in cells + (listed if len(listed) > 1 or "," not in listed[0] else []):
            if found := re.search(r"(\d+)([.,])(\d+)\D*$", cell[:40]):
                if cell.count(found[2]) > 1:
                    shown |= {".", ","} - {found[2]} if "+" not in cell else set()
                elif len(found[3]) != 3 or found[1] == "0" or len(found[1]) > 3:
                    shown.add(found[2])
                else:
                    unsure = unsure or (play.line, cell)
    if len(shown) == 1 or not unsure:
        return shown.pop() if shown else "."
    return DECIMAL_MARKS.get(reading.ask("decimal-mark", line=unsure[0], cell=unsure[1]), ".")


def drop_absent(reading: Reading, plays: list[Written]) -> None:
    """Where no cell is left empty, a 0 beside high scores may stand for somebody who was away."""
    rows = [[plain_number(cell) or 0 for cell in play.people.values()] for play in plays]
    lines = [
        play.line
        for play, row in zip(plays, rows, strict=True)
        if "0" in play.people.values() and sum(one >= 20 for one in row) == sum(map(bool, row)) > 1
    ]
    doubted = len(lines) > len(plays) / 10 and len(set(map(len, rows))) == 1
    answer = reading.ask("zeros", line=lines[0]) if doubted else reading.answers.get("zeros")
    for play in plays if answer == "absent" else ():
        play.people = {name: cell for name, cell in play.people.items() if cell != "0"}


def titles_with_places(reading: Reading, plays: list[Written]) -> set[str]:
    """Those whose numbers under people's names are places. Where they could be, that is asked."""
    rows: dict[str, list[list[str]]] = defaultdict(list)
    for play in plays:
        if len(play.people) > 1:
            rows[play["title"].casefold()].append(list(play.people.values()))

    def could(some: list[list[str]]) -> bool:
        return sum(map(could_be_places, some)) > 0.8 * len(some)

    # One duel that ended 2 to 1 says little.
    some = any(could(own) and sum(map(len, own)) > 2 for own in rows.values())
    everywhere = could([row for own in rows.values() for row in own])
    doubted = (some or everywhere) and any(is_blank(play["winner"]) for play in plays)
    answer = reading.ask("numbers") if doubted else reading.answers.get("numbers")
    if answer != "places":
        return set()
    scored = {title for title, own in rows.items() if not any("1" in row for row in own)}
    return {play["title"].casefold() for play in plays} - (
        scored if some and not everywhere else set()
    )


def check_ranks(reading: Reading, plays: list[Written], decimal: str) -> None:
    """`Position` and `Place` may be where people sat. That is asked if a result speaks for it."""
    columns = [one for one in reading.columns if one.role == "rank" and one.weakness > 0]
    if not columns:
        return
    # A `Place` in the order of the lowest scores is believed, but not a `Position`.
    orders = [HIGHEST_WINS] + [LOWEST_WINS] * (columns[0].weakness == 1)
    line = next((play.line for play in plays if _belies_its_ranks(play, decimal, orders)), 0)
    heading = columns[0].heading[:40]
    if line and reading.ask("ranks", heading=heading, line=line) != "yes":
        reading.leave_out(f"column {columns[0].letter}, {heading!r}", [])
        for column in columns:
            column.role = "ignore"
        for cells in (cells for play in plays for cells in (play.cells, *play.seats.values())):
            cells.pop("rank", None)


def _belies_its_ranks(play: Written, decimal: str, orders: list[int]) -> bool:
    try:
        chairs = chairs_of(play, decimal, False)
        said = winners_of(play, [replace(chair, rank=0) for chair in chairs])
    except Problem:  # which is told later
        return False
    first = [at for at, chair in enumerate(chairs, 1) if chair.rank == 1]
    if isinstance(said, str):  # all ended alike
        return len({chair.rank for chair in chairs}) > 1 and len(first) < 2
    if said:
        return bool(first) and first != list(said)
    scored = [(one.rank, one.score) for one in chairs if one.rank and one.score is not None]
    orders = [LOWEST_WINS] if mark(play["lowest"]) in YES else orders
    return all(
        any(a < b and order * x < order * y for (a, x), (b, y) in permutations(scored, 2))
        for order in orders
    )


def orders_of(reading: Reading, drafts: list[Draft]) -> dict[str, int]:
    """For each title whose named winners always had the lowest score, which score wins."""
    shown: dict[str, dict[int, int]] = defaultdict(dict)
    for draft in drafts:
        if order := draft.shown_order:
            shown[draft.written["title"].casefold()].setdefault(order, draft.written.line)
    orders: dict[str, int] = defaultdict(int)
    for draft in drafts:
        title, line = draft.written["title"], draft.written.line
        lines = shown[title.casefold()]
        if lines.keys() == {LOWEST_WINS} and draft.goes_by_score:
            other = lines[LOWEST_WINS]
            answer = reading.ask("wins", other, title=title, line=line, other=other)
            orders[title.casefold()] = LOWEST_WINS if answer == "lowest" else HIGHEST_WINS
    return orders
