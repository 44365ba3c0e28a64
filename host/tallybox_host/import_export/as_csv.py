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
# These come after the seats, so that the columns of earlier releases keep their places.
LAST_COLUMNS = ("cooperative", "lowest", "draw", "undecided", "ignored")
LAST_SEAT_COLUMNS = ("team", "guest")
MOVE_COLUMNS = ("number", "seconds", "name", "text")
# A spreadsheet would run the first as a formula, and round the second, such as the id 12345e678901.
_NOT_TEXT = re.compile(
    r"\s*[=+\-@\uff1d\uff0b\uff0d\uff20].*|\d+(e\d+)?", re.DOTALL | re.IGNORECASE
)


def games_csv(entries: list[Entry], language: str, delimiter: str) -> Iterator[str]:
    seats = max((len(entry.players) for entry in entries), default=0)
    parts = ((GAME_COLUMNS, SEAT_COLUMNS), (LAST_COLUMNS, LAST_SEAT_COLUMNS))
    headings: list[str] = []
    for of_the_game, of_a_seat in parts:
        headings += [*of_the_game, *(f"{key}_{n + 1}" for n in range(seats) for key in of_a_seat)]

    def row(entry: Entry) -> list[object]:
        game = game_object(Narrator(entry, language))
        game["seconds"] = game["seconds"] or None  # not known
        for number, seat in enumerate(game["seats"], 1):
            game |= {f"{key}_{number}": value for key, value in seat.items()}
        return list(map(game.get, headings))

    return _lines(headings, map(row, entries), delimiter)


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
        writer.writerow(_cell(value, delimiter) for value in row)
        yield line.getvalue()


def _cell(value: object, delimiter: str) -> object:
    if isinstance(value, float):  # a fourth decimal shows that the mark parts no thousands
        text = re.sub(r"\.\d{3}$", r"\g<0>0", f"{value:f}".rstrip("0").rstrip("."))
        return text.replace(".", "," if delimiter == ";" else ".")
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
