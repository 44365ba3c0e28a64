"""Reads a file of plays of any kind. It stores nothing, and does not look at the archive."""

import json
from collections.abc import Mapping
from pathlib import PurePath

from ..problem import Problem
from ..textfile import decode, encoding_of
from . import from_bgg, from_bgstats, from_json, limits
from .reading import Reading
from .sheet import read_table, workbook
from .sheet.table import Table, csv_table

HEADINGS = "with headings such as Date, Game, Players, Scores, Winner"


def read_plays(data: bytes, name: str, answers: Mapping[str, str] = {}) -> Reading:
    """`answers` are by the questions' keys. A Problem's text follows the file's name."""
    limits.check_size(len(data))
    reading, suffix = Reading(answers), PurePath(name).suffix.lower()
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
    try:
        text = decode(data, "")
    except Problem:
        raise unknown from None
    start = "".join(text[:1000].split())[:2]
    if start[:1] == "{" or start in ("[{", "[]", "[["):
        limits.check_json(data)
        _read_json(reading, text)
    elif start[:1] == "<":
        from_bgg.read(reading, text)
    elif (table := csv_table(text)) and (table.known or named_a_sheet):
        reading.form = "a sheet" + ("" if text.isascii() else f" in {encoding_of(data)}")
        read_table(reading, table)
    else:
        raise unknown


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
    sheets = workbook.tables_of(data)
    tables: dict[str, Table] = {name: table for name, table in sheets.items() if table}
    if not tables:
        raise Problem(f"has no sheet {HEADINGS}.")
    likely = [name for name, table in tables.items() if table.known] or list(tables)
    if len(likely) > 1 or "sheet" in reading.answers:
        choices = {name: ", ".join(table.headings)[:60] for name, table in tables.items()}
        likely = [reading.ask("sheet", "", choices)]
    reading.form = f"the sheet {likely[0]!r}" if likely[0] else "a workbook"
    if likely[0]:
        reading.left_out += [f"the sheet {name!r}" for name in sheets if name != likely[0]]
        read_table(reading, tables[likely[0]])
