"""Reads the plays in a CSV: our own export, or a club's spreadsheet. docs/import-export.md has
the layouts.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta

from tallybox_engine.result import COMPETITIVE, COOPERATIVE, EVERYBODY, LOWEST_WINS, NOBODY

from ..archive.added_play import AddedPlay
from ..problem import Problem
from ..terminal import plain
from ..typed.dates import day_comes_first, read_day
from ..typed.results import (
    LONGEST_NOTE,
    Winners,
    is_blank,
    read_name,
    read_names,
    read_score,
    read_scores,
    read_text,
    read_winners,
)
from .csv_columns import OF_A_SEAT, Columns, are_headings, columns_of
from .new_play import new_play
from .spreadsheet import Row, read_table

YES = ("yes", "y", "true", "1", "x", "won", "win", "да", "истина", "победа")
NO = ("no", "n", "false", "0", "lost", "loss", "нет", "ложь", "поражение")
TOTALS = ("total", "totals", "grand total", "sum", "итого", "всего")
SPREADSHEET_EPOCH = datetime(1899, 12, 30)

Cells = dict[str, str]  # by their meanings


@dataclass
class Written:
    """One play as the file has it."""

    line: int
    cells: Cells
    seats: list[Cells]  # empty if one cell lists the players

    def __getitem__(self, meaning: str) -> str:
        return self.cells.get(meaning, "")


def written_plays(data: bytes) -> list[Written] | None:
    """None if it is no table of plays."""
    table = list(read_table(data, are_headings))
    if not table:
        return None
    (_, headings), rows = table[0], table[1:]
    columns = columns_of(headings)
    rows = [row for row in rows if row[1] != headings and not _is_remark(row[1])]
    if "name" not in columns.play and not columns.seats:
        columns.others = {at: name for at, name in columns.others.items() if _numeric(rows, at)}
        if not columns.others:
            return None
    if "place" in columns.play and _numeric(rows, columns.play["place"]):
        columns.play.setdefault("rank", columns.play.pop("place"))
    found: list[Written] = []
    for line, cells in rows:
        if any(cells[len(headings) :]):
            raise Problem(
                f"line {line}: it has more cells than there are headings. "
                "Put quotation marks around a list of names or scores."
            )
        found.append(Written(line, _pick(cells, columns.play), _seats(cells, columns)))
    by_player = "name" in columns.play and not columns.seats
    lists = sum(bool(re.search(r"[,;\n]", play["name"])) for play in found)
    plural = by_player and headings[columns.play["name"]].casefold().endswith(("s", "и"))
    if by_player and lists <= (0 if plural else len(found) / 2):
        return list(_joined(found))
    return found


def date_order(plays: list[Written]) -> bool | None:
    """Whether the day comes first, if the dates such as 25/3/2026 agree on it."""
    orders = {day_comes_first(play["date"]) for play in plays} - {None}
    return orders.pop() if len(orders) == 1 else None


def play_of(written: Written, day_first: bool | None) -> AddedPlay:
    seats = written.seats
    if seats:
        names = [read_name(seat.get("name", "")) for seat in seats]
    else:
        names = read_names(written["name"].strip(" ,;"))
    if any("score" in seat for seat in seats) or is_blank(written["score"]) or not names:
        scores = [read_score(seat.get("score", "")) for seat in seats] or [None] * len(names)
    else:
        scores = read_scores(written["score"], len(names))
    ranks = [int(read_score(seat.get("rank", "")) or 0) for seat in seats]
    if not any(ranks) and names and not is_blank(written["rank"]):
        ranks = [int(rank or 0) for rank in read_scores(written["rank"], len(names))]
    title = read_name(written["title"], "The title")
    winners = _winners(written, names, ranks)
    order = LOWEST_WINS if written["lowest"].casefold() in YES else 0
    kind = COOPERATIVE if written["cooperative"].casefold() in YES else COMPETITIVE
    ranks, kind = [max(0, rank) for rank in ranks], written["cooperative"] and kind
    play = new_play(title, names, scores, winners, order, ranks=ranks, kind=kind)
    play.roles = [read_name(seat.get("role", ""), "A role") for seat in seats]
    play.seconds = _seconds(written)
    play.date = _date(written["date"], written["time"], day_first)
    play.estimated = written["estimated"].casefold() in YES
    play.place = read_text("The place", written["place"])
    play.note = read_text("The note", written["note"], LONGEST_NOTE)
    return play


def _pick(cells: list[str], where: dict[str, int]) -> Cells:
    return {meaning: cells[at] if at < len(cells) else "" for meaning, at in where.items()}


def _is_remark(cells: list[str]) -> bool:
    """A line of totals, or one cell that stands alone, as a month's name does."""
    filled = [cell for cell in cells if cell]
    return len(filled) == 1 or filled[0].casefold().rstrip(":") in TOTALS


def _numeric(rows: list[Row], at: int) -> bool:
    """Half of the column, so that one slip is reported and does not drop a player."""
    cells = [cells[at] for _, cells in rows if at < len(cells) and not is_blank(cells[at])]
    numbers = sum(bool(re.fullmatch(r"[\W\d]*\d[\W\dE]*", cell[:40])) for cell in cells)
    return numbers >= len(cells) / 2 > 0


def _seats(cells: list[str], columns: Columns) -> list[Cells]:
    if columns.seats:
        seats = [_pick(cells, where) for _, where in sorted(columns.seats.items())]
        return [seat for seat in seats if not all(map(is_blank, seat.values()))]
    if "name" in columns.play:
        return []
    seats = [_pick(cells, {"score": at}) | {"name": name} for at, name in columns.others.items()]
    return [seat for seat in seats if not is_blank(seat["score"])]


def _joined(rows: list[Written]) -> Iterator[Written]:
    """A row for each player: a play ends where its id, day or title changes, or a name returns."""
    play = None
    for row in rows:
        seat = {meaning: row.cells.pop(meaning) for meaning in OF_A_SEAT if meaning in row.cells}
        if seat.get("winner", "").casefold() not in ("", *YES, *NO):
            row.cells["winner"] = seat.pop("winner")
        same = play and all(row[key] in ("", play[key]) for key in ("id", "date", "time", "title"))
        if play and same and all(seat["name"] != one["name"] for one in play.seats):
            play.cells = row.cells | {key: text for key, text in play.cells.items() if text}
        else:
            yield from [play] if play else []
            play = row
        play.seats.append(seat)
    yield from [play] if play else []


def _winners(written: Written, names: list[str], ranks: list[int]) -> Winners:
    marks = [seat.get("winner", "").casefold() for seat in written.seats]
    marked = [at for at, mark in enumerate(marks, 1) if mark in YES]
    typed = written["winner"]
    if any(ranks):
        return [at for at, rank in enumerate(ranks, 1) if rank == 1] or NOBODY
    if marked:
        return marked
    if (any(marks) and not any(seat.get("score") for seat in written.seats)) or (
        written["state"] and not typed
    ):
        return NOBODY
    if typed.casefold() in YES + NO and not typed.isdigit():  # as in a column `Won`
        return EVERYBODY if typed.casefold() in YES else NOBODY
    return () if is_blank(typed) else read_winners([typed], [[name] for name in names])


def _seconds(written: Written) -> int:
    typed = written["seconds"] or written["minutes"]
    if clock := re.fullmatch(r"(\d{1,3}):(\d\d)(?::(\d\d))?", typed):
        return int(clock[1]) * 3600 + int(clock[2]) * 60 + int(clock[3] or 0)
    try:
        count = read_score(re.sub(r"(?i) ?(m|min|mins|minutes|мин)\.?$", "", typed)) or 0
    except Problem:
        raise Problem(f"{plain(typed[:40])!r} is not a length. Give minutes, like 45.") from None
    return round(max(0, count) * (1 if written["seconds"] else 60))


def _date(day: str, time: str, day_first: bool | None) -> str:
    if is_blank(day):
        return ""
    if re.fullmatch(r"\d{5}([.,]\d+)?", day):  # a cell that has lost its format counts days
        day = str(SPREADSHEET_EPOCH + timedelta(float(day.replace(",", ".")), 30))[:16]
    if re.fullmatch(r"0[.,]\d+", time):
        time = str(SPREADSHEET_EPOCH + timedelta(float(time.replace(",", ".")), 30))[11:16]
    day = re.sub(r"[ T](0?0:00(:00)?(\.0+)?Z?|12:00(:00)? AM)$", "", day[:100])  # no time, really
    return read_day(f"{day} {time[:20]}" if ":" in time and ":" not in day else day, day_first)
