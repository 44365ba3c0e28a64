"""Gives each row its role: a play or a part of one, a date or title for those below, or none."""

import re
from collections.abc import Iterator

from ...typed.results import is_blank
from ..reading import Reading
from .cells import is_list, is_number, mostly, plain_number
from .days import date_text, looks_like_a_date
from .grid import Grid, Row
from .headings import meaning_of, parts_plays, person_in
from .joining import check_sizes, joined
from .written import Cells, Written

_TOTALS = re.compile(
    r"((grand|sub) ?)?totals?\b.*|sums?|averages?\b.*|avg|mean|median|wins|losses|win ?(rate|%)"
    r"|(games|plays)( played| won)?|count|итого\b.*|всего\b.*|сумма|средн\w+( \w+)?|побед\w?"
    r"|партий|игр|сыграно"
)
_DITTO = ('"', "''", "-//-", '-"-', "〃", "ditto", "то же")
_OF_AN_EVENING = {"date", "time", "month", "year", "place", "note"}


def sift(reading: Reading, grid: Grid) -> list[Row]:
    """The rows that are neither headings again nor totals."""
    for line, cells in grid.above:
        if not cells[0].startswith("sep="):
            reading.leave_out(f"line {line}, above the headings", cells)
    dates = [at for at, one in enumerate(grid.headings) if meaning_of(one).role == "date"]
    rows = []
    for line, cells in grid.rows:
        label = next(filter(None, cells))
        answer = reading.answers.get(f"line-{line}")
        dated = any(re.search(r"\d", cells[at]) for at in dates)
        if answer == "skip":
            reading.leave_out(f"line {line}", cells)
        elif answer != "play" and not dated and _is_of_totals(label, cells):
            reading.leave_out(f"line {line}, of totals", cells)
        elif cells != grid.headings:
            rows.append((line, cells))
    return rows


def _is_of_totals(label: str, cells: list[str]) -> bool:
    """`Total War, Anna, Ben` is a play."""
    others = sum(bool(cell) and not is_number(cell) for cell in cells) - 1
    return bool(_TOTALS.fullmatch(label[:60].casefold().rstrip(": "))) and (
        not others or len(label.split()) == 1 or label.endswith(":")
    )


def written_plays(reading: Reading, rows: list[Row]) -> list[Written]:
    roles = {column.role for column in reading.columns}
    listed = [column for column in reading.columns if column.role == "players"]
    by_player = len(listed) == 1 and not listed[0].seat and not roles & {"person", "placed"}
    if by_player:
        lists = [is_list(cell) for _, cells in rows if (cell := cells[listed[0].at])]
        plural = listed[0].heading.casefold().endswith(("s", "и"))
        by_player = not (any(lists) if plural else mostly(lists))
    if by_player:
        check_sizes(reading, rows, listed[0])
    records = list(_records(reading, rows))
    records = list(_filled_down(reading, records, by_player))
    if by_player:
        return joined(reading, records)
    return _without_sums(reading, records) if "person" in roles else records


def _records(reading: Reading, rows: list[Row]) -> Iterator[Written]:
    columns, above = reading.columns, [""] * len(reading.columns)
    used = [(at, one) for at, one in enumerate(columns) if one.role != "ignore"]
    names = {at: person_in(one.heading) for at, one in used if one.role == "person"}
    parting = [at for at, one in enumerate(columns) if parts_plays(one.heading)]
    for line, cells in rows:
        if len(cells) > len(columns):
            reading.problems.append(
                f"line {line}: it has more cells than there are headings. Give each column a "
                "heading, and put quotation marks around a list of names or scores."
            )
            if reading.hopeless:
                return
            continue
        row = Written(line, {}, table="".join(cells[at] for at in parting))
        for at, column in used:
            cell = above[at] = above[at] if cells[at] in _DITTO else cells[at]
            if not cell:
                continue
            if column.role not in ("winner", "note", "title") and is_blank(cell):
                if column.role == "person" and len(cell) > 1:  # as n/a. A dash is plain enough
                    reading.leave_out(f"line {line}, {names[at]}", [cell])
                if (column.role, cell) != ("person", "?"):  # who played, with a forgotten score
                    continue
            if column.role == "person":
                if names[at] in row.people and not reading.hopeless:
                    reading.problems.append(f"line {line}: two columns hold {names[at]}'s result.")
                row.people[names[at]] = cell
            elif column.role == "placed":
                row.placed[column.seat] = cell
                row.seats.setdefault(column.seat, {})
            elif column.seat:
                row.seats.setdefault(column.seat, {})[column.role] = cell
            else:
                row.cells[column.role] = "\n".join(filter(None, [row[column.role], cell]))
        if "date" in row.cells:
            row.cells["date"] = date_text(row["date"], row["month"], row["year"])
        if row.cells.keys() & {"scores", "rank", "winner"} and "players" in reading.answers:
            row.cells.setdefault("players", reading.answers["players"])
        if row.cells or row.seats or row.people:
            yield row
        else:
            reading.leave_out(f"line {line}", cells)


def _filled_down(reading: Reading, rows: list[Written], by_player: bool) -> Iterator[Written]:
    """People write a date or a title once for the rows below, even on a line of its own."""
    nameless = not any(row["players"] or row.seats or row.people for row in rows)
    untitled = all(column.role != "title" for column in reading.columns)
    evening: Cells = {}
    day = title = heading = ""
    for at, row in enumerate(rows):
        bare, text = not (row.seats or row.people), " ".join(row.cells.values())
        if bare and row.cells.keys() == {"title"} and looks_like_a_date(text):
            row.cells = {"date": text}
        if bare and row.cells.keys() <= _OF_AN_EVENING | {"id"} and not (untitled and nameless):
            if looks_like_a_date(row["date"]) and at + 1 < len(rows) and not rows[at + 1]["date"]:
                evening, day = {k: v for k, v in row.cells.items() if k != "id"}, row["date"]
            else:
                reading.leave_out(f"line {row.line}", [text])
            continue
        row.own = frozenset(row.cells.keys() & {"date", "title"})
        if row["date"]:
            evening, day = {}, row["date"]
        elif evening:
            row.cells = evening | row.cells
        else:
            row.cells["date"], row.estimated = day, True
        if bare and row.own and not nameless and row.cells.keys() <= {"title", *_OF_AN_EVENING}:
            if at + 1 < len(rows) and not rows[at + 1]["title"] and _has_players(rows[at + 1]):
                heading = title = row["title"]
                evening = {key: text for key, text in row.cells.items() if key != "title"}
                evening = {} if row.estimated else evening
                rows[at + 1].cells["title"] = title
                continue
            if "date" not in row.own:  # as a month's name
                reading.leave_out(f"line {row.line}", [text])
                continue
        if untitled or row["title"]:
            title = row["title"] or reading.answers.get("title", "")
            heading = heading if heading == title else ""
        elif not heading and not (by_player and "date" not in row.own):
            answer = reading.ask("no-title", line=row.line) if title else "above"
            if answer == "skip":
                reading.leave_out(f"line {row.line}", [text])
            if answer != "above":
                continue
        row.cells["title"] = title
        yield row


def _has_players(row: Written) -> bool:
    return bool(row["players"] or row.seats or row.people)


def _without_sums(reading: Reading, rows: list[Written]) -> list[Written]:
    """An undated row at the foot may sum up the others, under a name that is not known."""
    foot = len(rows)
    while foot and "date" not in rows[foot - 1].own and len(rows) - foot < 10:
        foot -= 1
    body, kept = rows[:foot], rows[:foot]
    all_dated = len(body) > 2 and all("date" in row.own for row in body)
    titles = {row["title"].casefold() for row in body}
    for row in rows[foot:]:
        new = row["title"].casefold() not in titles or "title" not in row.own
        doubted = new and (all_dated or _sums_up(row, kept))
        label = row["title"] if "title" in row.own else ", ".join(row.people.values())
        if not doubted or reading.ask("line", row.line, line=row.line, cell=label[:40]):
            kept.append(row)
    return kept


def _sums_up(row: Written, above: list[Written]) -> bool:
    scores = [{name: plain_number(cell) for name, cell in one.people.items()} for one in above]
    fitting = None
    for name, cell in row.people.items():
        own = [score for one in scores if (score := one.get(name)) is not None]
        best = [max((n for n in one.values() if n is not None), default=0) for one in scores]
        wins = sum(one.get(name) == top for one, top in zip(scores, best, strict=True))
        sums = [sum(own), sum(own) / len(own), max(own), min(own), len(own), wins] if own else []
        value = plain_number(cell)
        fits = {at for at, one in enumerate(sums) if value is not None and abs(one - value) <= 0.5}
        fitting = fits if fitting is None else fitting & fits
    return len(above) > 1 and bool(fitting)
