"""Games and moves as CSV that a spreadsheet opens as it was meant."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence

from ..archive import Archive, Entry
from ..report.narration import Narrator
from ..terminal import plain
from .as_json import game_object, move_objects

GAME_COLUMNS = (
    *("id", "game", "title", "state", "date", "time", "estimated", "seconds", "move_count"),
    *("players", "winners", "place", "note"),
)
SEAT_COLUMNS = ("name", "role", "rank", "score")
MOVE_COLUMNS = ("number", "seconds", "name", "text")
# A spreadsheet would run the first as a formula, and round the second, such as the id 12345e678901.
_NOT_TEXT = re.compile(
    r"\s*[=+\-@\uff1d\uff0b\uff0d\uff20].*|\d+(e\d+)?", re.DOTALL | re.IGNORECASE
)


def games_csv(entries: list[Entry], language: str, delimiter: str) -> Iterator[str]:
    seats = max((len(entry.players) for entry in entries), default=0)
    headings = [*GAME_COLUMNS, *(f"{key}_{n + 1}" for n in range(seats) for key in SEAT_COLUMNS)]

    def row(entry: Entry) -> list[object]:
        game = game_object(Narrator(entry, language))
        game["seconds"] = game["seconds"] or None  # not known
        cells = [game[key] for key in GAME_COLUMNS]
        cells += [seat[key] for seat in game["seats"] for key in SEAT_COLUMNS]
        return cells + [None] * (len(headings) - len(cells)) + [game["cooperative"]]

    return _lines([*headings, "cooperative"], map(row, entries), delimiter)


def moves_csv(
    archive: Archive, entries: list[Entry], language: str, delimiter: str
) -> Iterator[str]:
    rows = (
        [entry.id, entry.game, *(move[key] for key in MOVE_COLUMNS)]
        for entry in entries
        for move in move_objects(Narrator(entry, language), archive.playback(entry))
    )
    return _lines(["id", "game", *MOVE_COLUMNS], rows, delimiter)


def _lines(headings: list[str], rows: Iterable[Sequence[object]], delimiter: str) -> Iterator[str]:
    yield "\ufeff" + delimiter.join(headings) + "\r\n"  # without the mark, Excel garbles Cyrillic
    for row in rows:
        line = io.StringIO()
        # With quotes only where needed, Gnumeric takes the ' after one for the delimiter.
        writer = csv.writer(line, delimiter=delimiter, quoting=csv.QUOTE_NONNUMERIC)
        writer.writerow(map(_cell, row))
        yield line.getvalue()


def _cell(value: object) -> object:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, list):
        value = ", ".join(value)
    if not isinstance(value, str):
        return value
    text = "\n".join(map(plain, value.splitlines()))
    # One that splits at another delimiter than ours starts a cell in the middle of this one.
    text = re.sub(r"([,;\n]\s*)(?=[=@]|[+-][^\d\s])", r"\1'", text)
    return "'" + text if _NOT_TEXT.fullmatch(text) else text
