"""The grids of an .xlsx workbook, with each cell as the text that a CSV would have.

A Problem's text follows the file's name.
"""

import io
import re
import warnings
import zipfile
from datetime import datetime, time, timedelta

from ...problem import Problem
from .. import limits
from .grid import Grid, Row, clean, grid_of

OTHER_WORKBOOKS = (".xls", ".xlsb", ".ods", ".numbers")
MOST_PARTS, WIDEST = 500, 16_384  # Excel's own width
_UNCOMPUTED = re.compile(
    rb'<c r="(\w+)"(?![^<>]*"str")[^<>]*><f\b[^<]*(?:</f>)?(?:<v ?/>|<v></v>)?</c>'
)


def is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK") and b"xl/workbook." in data


def grids_of(data: bytes) -> dict[str, Grid | None]:
    """Of each sheet that is not empty, by its name."""
    try:
        _check(data)
        with warnings.catch_warnings(action="ignore"):  # of styles and such that it cannot keep
            sheets = _sheets(data)
    except Problem:
        raise
    except Exception as error:  # openpyxl lets through whatever a damaged part causes
        raise Problem("is a damaged workbook. Open it, and save it again.") from error
    return {name: grid_of(rows, open_ended=True) for name, rows in sheets.items() if rows}


def _check(data: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as packed:
        parts = packed.infolist()
        limits.at_most(MOST_PARTS, len(parts), "parts")
        limits.check_size(sum(part.file_size for part in parts))
        contents = [packed.open(part).read(part.file_size) for part in parts]
    documents = [
        one for one in contents if one.lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n")[:1] == b"<"
    ]
    limits.check_xml(*documents)
    for document in documents:
        rows = document.split(b"<row")[1:]  # openpyxl holds a whole one at once
        limits.at_most(WIDEST, max((row.count(b"<c") for row in rows), default=0), "columns")
        if cell := _UNCOMPUTED.search(document):
            where = cell[1].decode()
            raise Problem(f"has a formula with no value in {where}. Open it, and save it again.")


def _sheets(data: bytes) -> dict[str, list[Row]]:
    import openpyxl

    sheets: dict[str, list[Row]] = {}
    lines = cells = 0
    book = openpyxl.load_workbook(
        io.BytesIO(data), read_only=True, data_only=True, keep_links=False
    )
    for sheet in book.worksheets:
        sheet.reset_dimensions()  # many programs state them wrongly
        rows = sheets[sheet.title] = []
        for line, values in enumerate(sheet.iter_rows(values_only=True), 1):
            lines, cells = lines + 1, cells + len(values)
            limits.at_most(limits.MOST_CELLS, max(lines, cells), "cells")
            if values.count(None) < len(values):
                rows.append((line, ["" if value is None else _text(value) for value in values]))
    return sheets


def _text(value: object) -> str:
    if isinstance(value, float):
        text = f"{value:.12g}"
        return text + "0" * bool(re.search(r"\.\d{3}$", text))  # so the point parts no thousands
    if isinstance(value, datetime):
        return (value + timedelta(seconds=0.5)).isoformat(" ", "seconds")
    if isinstance(value, time):
        return value.isoformat("seconds")
    return clean(str(value))
