"""One reading of a sheet, which gives every column and row a role, or asks for it.

grid.py and workbook.py find the cells, columns.py and rows.py their roles, and plays.py what they
say. A new heading goes in headings.py.
"""

from ...archive.logs import ID
from ...problem import Problem
from ..reading import MOST_PROBLEMS, FoundPlay, Reading
from .cells import seconds_in
from .columns import find_roles
from .days import Days, time_in
from .grid import Grid
from .headings import meaning_of
from .numbers import check_ranks, decimal_mark, drop_absent, orders_of, titles_with_places
from .plays import Draft, draft_of, play_of
from .rows import sift, written_plays
from .survey import NAMING
from .written import Written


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
    drop_absent(reading, plays)
    decimal, placed = decimal_mark(reading, plays), titles_with_places(reading, plays)
    check_ranks(reading, plays, decimal)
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
    orders = orders_of(reading, [draft for draft, _ in drafts])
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
