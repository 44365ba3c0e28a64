"""Reads a file of plays of any kind. It stores nothing, and does not look at the archive."""

import json
import re
from collections.abc import Collection, Mapping
from contextlib import suppress
from pathlib import PurePath

from ..problem import Problem
from ..textfile import decode, encodings_of
from . import from_bgg, from_bgstats, from_json, limits
from .reading import Reading
from .sheet import read_sheet, workbook
from .sheet.grid import Grid, csv_grid

HEADINGS = "with headings such as Date, Game, Players, Scores, Winner"
_NO_WORD = r"[\0-@]"


def read_plays(
    data: bytes, name: str, answers: Mapping[str, str] = {}, people: Collection[str] = ()
) -> Reading:
    """`answers` are by the questions' keys, and `people` those whom the archive knows.

    A Problem's text follows the file's name.
    """
    limits.check_size(len(data))
    reading = Reading(answers, {one.casefold() for one in people}, name)
    suffix = PurePath(name).suffix.lower()
    if workbook.is_workbook(data) and suffix != ".xlsb":
        _read_workbook(reading, data)
    elif suffix == ".xlsx" and data.startswith((b"PK", b"\xd0\xcf")):
        raise Problem("is a damaged or locked workbook. Open it, and save it with no password.")
    elif suffix in workbook.OTHER_WORKBOOKS and data.startswith((b"PK", b"\xd0\xcf")):
        raise Problem("is a kind of workbook that cannot be read. Save it as .xlsx or CSV.")
    else:
        _read_text(reading, data, named_a_sheet=suffix in (".csv", ".tsv") or bool(answers))
    if reading.ready and not reading.plays and not reading.left_out:
        raise Problem("has no plays.")
    return reading


def _read_text(reading: Reading, data: bytes, named_a_sheet: bool) -> None:
    unknown = Problem(f"is not a Tallybox log, a file of plays or a sheet {HEADINGS}.")
    texts = {}
    for encoding in encodings_of(data):
        with suppress(Problem):
            texts[encoding] = decode(data, "", encoding)
    if not texts:
        raise unknown
    encoding = _encoding(reading, texts) or next(iter(texts))
    text = texts[encoding]
    start = "".join(text[:1000].split())[:2]
    if start[:1] == "{" or start in ("[{", "[]", "[["):
        limits.check_json(data)
        _read_json(reading, text)
    elif start[:1] == "<":
        from_bgg.read(reading, text)
    elif (grid := csv_grid(text)) and (grid.known or named_a_sheet):
        reading.form = "a sheet" + ("" if text.isascii() else f" in {encoding}")
        read_sheet(reading, grid)
    else:
        raise unknown


def _encoding(reading: Reading, texts: dict[str, str]) -> str:
    """A few accents may fit several code pages. Then a word is shown in each."""
    if len(set(texts.values())) == 1:
        return ""
    letters = enumerate(zip(*texts.values(), strict=False))
    at = next((at for at, same in letters if len(set(same)) > 1), 0)
    words = {
        one: re.split(_NO_WORD, text[:at][-20:])[-1] + re.split(_NO_WORD, text[at : at + 20])[0]
        for one, text in texts.items()
    }
    return reading.ask("encoding", "", words)


def _read_json(reading: Reading, text: str) -> None:
    try:
        value = json.loads(text.rstrip("\x1a\0"), strict=False)
    except RecursionError:
        raise Problem("is nested too deep for a file of plays.") from None
    except ValueError as error:
        raise Problem(f"is damaged JSON. Export it again. {str(error)[:100]}.") from None
    if isinstance(value, dict) and "plays" in value and "games" in value and "players" in value:
        from_bgstats.read(reading, value)
    else:
        from_json.read(reading, value if isinstance(value, list) else [value])


def _read_workbook(reading: Reading, data: bytes) -> None:
    sheets = workbook.grids_of(data)
    grids: dict[str, Grid] = {name: grid for name, grid in sheets.items() if grid}
    if not grids:
        raise Problem(f"has no sheet {HEADINGS}.")
    likely = [name for name, grid in grids.items() if grid.known] or list(grids)
    if len(likely) > 1 or "sheet" in reading.answers:
        choices = {name: ", ".join(grid.headings)[:60] for name, grid in grids.items()}
        likely = [reading.ask("sheet", "", choices)]
    reading.form = f"the sheet {likely[0]!r}" if likely[0] else "a workbook"
    if likely[0]:
        reading.name += f":{likely[0]}"
        reading.left_out += [f"the sheet {name!r}" for name in sheets if name != likely[0]]
        read_sheet(reading, grids[likely[0]])
