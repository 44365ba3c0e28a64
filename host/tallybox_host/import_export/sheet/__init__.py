"""One reading of a sheet, which gives every column and row a role, or asks for it.

grid.py and workbook.py find the cells, columns.py and rows.py their roles, and plays.py what they
say. A new heading goes in headings.py.
"""

import re
from collections import defaultdict

from tallybox_engine.result import HIGHEST_WINS, LOWEST_WINS

from ...archive.logs import ID
from ...problem import Problem
from ...typed.results import is_blank
from ..reading import MOST_PROBLEMS, FoundPlay, Reading
from .cells import could_be_places, plain_number, seconds_in
from .columns import find_roles
from .days import Days, time_in
from .grid import Grid
from .headings import meaning_of
from .plays import Draft, draft_of, play_of
from .rows import sift, written_plays
from .survey import NAMING
from .written import Written

DECIMAL_MARKS = {"point": ".", "comma": ","}


def read_sheet(reading: Reading, grid: Grid) -> None:
    rows = sift(reading, grid)
    find_roles(reading, grid.headings, [row for row in rows if sum(map(bool, row[1])) > 1])
    told_elsewhere = ("game", "move_count") if "move_count" in grid.headings else ()  # our export
    for at, column in enumerate(reading.columns):
        if column.role == "ignore" and column.heading not in told_elsewhere:
            cells = list(dict.fromkeys(cells[at] for _, cells in rows[:1000] if cells[at]))
            if cells or any(cells[at] for _, cells in rows):
                reading.leave_out(f"column {column.letter}, {column.heading[:40]!r}", cells[:3])
    _refuse_if_turned(reading, grid)
    roles = {column.role for column in reading.columns}
    if "title" not in roles and all("title" not in one.choices for one in reading.questions):
        reading.ask("title")
    if roles & {"scores", "rank", "winner"} and not roles & {*NAMING, "person"} and reading.ready:
        reading.ask("players")
    if reading.ready:
        plays = written_plays(reading, rows)
        for play in plays:
            if play["state"] in ("running", "unreadable"):  # in our own export
                reading.leave_out(f"line {play.line}, which is unfinished", [play["title"]])
        _read_plays(reading, [one for one in plays if one["state"] in ("", "finished")])


def _refuse_if_turned(reading: Reading, grid: Grid) -> None:
    """With a column for each play, the games would be taken for people, and people for games."""
    first = reading.columns[0]
    labels = [cells[0] for _, cells in grid.above + grid.rows[:50]]
    of_people = len(reading.people.intersection(map(str.casefold, labels))) > 1
    of_roles = any(meaning_of(label).role in ("date", "winner") for label in labels)
    games = [one for one in reading.columns[1:] if one.role in ("person", "")]
    if first.role == "title" and len(games) == len(reading.columns) - 1 and (of_people or of_roles):
        raise Problem("has a column for each play. Transpose it, so that each play has a row.")


def _read_plays(reading: Reading, plays: list[Written]) -> None:
    days = Days(reading, {play["date"]: play.line for play in plays if play["date"]})
    _drop_absent(reading, plays)
    decimal, placed = _decimal_mark(reading, plays), _titles_with_places(reading, plays)
    drafts: list[tuple[Draft, str]] = []
    problems: list[tuple[int, Problem]] = []
    for written in plays:
        try:
            day = written["date"] and days.day(written["date"])
            day = day[:10] if written.estimated else day
            day += time_in(written["time"]) if len(day) == 10 else ""
            draft = draft_of(written, decimal, written["title"].casefold() in placed)
            drafts.append((draft, day))
        except Problem as problem:
            problems.append((written.line, problem))
            if len(problems) >= MOST_PROBLEMS:
                break
    # A row's number changes when another is put above it, so it is no id.
    labelled = any(c.role == "id" and c.weakness < 2 for c in reading.columns)
    orders = _orders(reading, [draft for draft, _ in drafts])
    for draft, day in drafts:
        written = draft.written
        try:
            play = play_of(draft, orders[written["title"].casefold()] or draft.shown_order)
        except Problem as problem:
            problems.append((written.line, problem))
            if len(problems) >= MOST_PROBLEMS:
                break
            continue
        play.seconds = _seconds(reading, written)
        play.date, play.estimated = day, play.estimated or not day
        ours = ID.fullmatch(written["id"].partition("-")[0]) and written["state"]
        id, label = (written["id"], "") if ours else ("", written["id"] * labelled)
        reading.plays.append(FoundPlay(written.line, play, id, label))
    problems.sort(key=lambda one: one[0])
    reading.problems += [f"line {line}: {problem}" for line, problem in problems[:MOST_PROBLEMS]]


def _seconds(reading: Reading, written: Written) -> int:
    seconds = 0
    for role, unit in (("hours", 3600), ("minutes", 60), ("seconds", 1)):
        length = seconds_in(written[role], unit) if written[role] else 0
        if length is None:
            reading.leave_out(f"line {written.line}, a length that is no number", [written[role]])
        seconds += length or 0
    return seconds


def _decimal_mark(reading: Reading, plays: list[Written]) -> str:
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


def _drop_absent(reading: Reading, plays: list[Written]) -> None:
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


def _titles_with_places(reading: Reading, plays: list[Written]) -> set[str]:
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


def _orders(reading: Reading, drafts: list[Draft]) -> dict[str, int]:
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
