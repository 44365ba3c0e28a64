"""Reads CSV as spreadsheets really save it: any delimiter, encoding and line ends."""

import csv
import io
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice

from ..problem import Problem
from ..textfile import decode

MOST_LINES, MOST_COLUMNS = 200_000, 400
LINES_ABOVE_HEADINGS = 30
_END = "\x1a"  # a last line, which an open quotation would swallow
_INVISIBLE = str.maketrans("\xa0", " ", "\0\u200b\ufeff")

Row = tuple[int, list[str]]  # its first line's number, and its cells


def read_table(data: bytes, are_headings: Callable[[list[str]], bool]) -> Iterator[Row]:
    """The row of headings, and each row below that is not empty. Nothing if it has no headings.

    A Problem's text follows the file's name.
    """
    text = _text(data)
    for delimiter in ",;\t|":
        rows = _rows(text, delimiter)
        try:
            top = islice(rows, LINES_ABOVE_HEADINGS)
            headings = next((row for row in top if are_headings(row[1])), None)
        except Problem:
            continue
        if headings:
            if text.count("\n") > MOST_LINES:
                raise Problem(f"has over {MOST_LINES:,} lines. Split it.")
            yield headings
            yield from (row for row in rows if any(row[1]))
            return


def _text(data: bytes) -> str:
    try:
        return decode(data, "").rstrip("\x1a\0")
    except Problem:  # Excel's plain CSV is in the code page of Windows' language
        if b"\0" in data[:1000]:  # no text at all
            return ""
        # Russian words are runs of high bytes, where an accent stands among Latin letters.
        high = re.findall(rb"[a-zA-Z]?[\xc0-\xff]+[a-zA-Z]?", data[:1_000_000])
        alone = sum(min(run) >= 0xC0 and len(run) > 1 for run in high)
        page = "cp1251" if alone > len(high) / 2 else "cp1252"
    if re.search(rb"[\xd0\xd1][\x80-\xbf][\xd0\xd1][\x80-\xbf]|\xc3[\xa0-\xbf]", data[:1_000_000]):
        raise Problem("mixes UTF-8 with another encoding. Save it as CSV UTF-8.")
    try:
        return data.decode(page).replace("\r\n", "\n").replace("\r", "\n")
    except UnicodeError:
        return ""


def _rows(text: str, delimiter: str) -> Iterator[Row]:
    reader = csv.reader(io.StringIO(f"{text}\n{_END}"), delimiter=delimiter, skipinitialspace=True)
    line = 1
    with suppress(csv.Error):  # a cell that goes on and on
        for cells in reader:
            if cells == [_END]:
                return
            if cells and cells[-1].endswith(_END):
                break
            yield line, [_cell(cell) for cell in cells[:MOST_COLUMNS]]
            line = reader.line_num + 1
    raise Problem(f"line {line}: a quotation mark is never closed. Close it.")


def _cell(text: str) -> str:
    """Without the marks that keep a spreadsheet from taking text for a number or a formula."""
    text = text.translate(_INVISIBLE).strip()
    if "'" in text:
        text = re.sub(r"^'(?=[=+\-@\d\uff1d\uff0b\uff0d\uff20])|(?<=[,;\s])'(?=[=@+-])", "", text)
    return text[2:-1] if text.startswith('="') and text.endswith('"') else text
