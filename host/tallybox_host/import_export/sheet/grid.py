"""The cells of a CSV, with any delimiter, and the row of headings among any cells.

A Problem's text follows the file's name.
"""

import csv
import re
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain, islice

from ...problem import Problem
from .. import limits
from .headings import meaning_of

LINES_ABOVE_HEADINGS = 30
_END = "\x1a"  # a last line, which an open quotation would swallow
_INVISIBLE = str.maketrans("\xa0\u202f", "  ", "\0\u200b\ufeff")
_TELLING = {"title", "date", "players", "scores", "winner", "rank", "placed", "result", "loser"}

Row = tuple[int, list[str]]  # its first line's number, and its cells


@dataclass
class Grid:
    above: list[Row]
    headings: list[str]
    rows: list[Row]  # none is empty, or shorter than the headings
    known: bool  # whether any heading is one that a sheet of plays has


def csv_grid(text: str) -> Grid | None:
    text = text.rstrip("\x1a\0")
    limits.at_most(limits.MOST_LINES, text.count("\n"), "lines")
    merits = {}
    for delimiter in ",;\t|":
        top: list[Row] = []
        with suppress(Problem):
            top.extend(islice(_rows(text[:200_000], delimiter), LINES_ABOVE_HEADINGS))
        merits[delimiter] = max((_merit(cells) for _, cells in top), default=(0, 0))
    delimiter = max(merits, key=merits.__getitem__)
    if merits[delimiter] == (0, 0):
        return None
    limits.at_most(limits.MOST_CELLS, text.count(delimiter), "cells")
    return grid_of(_rows(text, delimiter))


def grid_of(rows: Iterable[Row], open_ended: bool = False) -> Grid | None:
    """The headings are the row near the top that looks most like them.

    Cells beyond them are a column with no heading if it is `open_ended`. In a CSV they are a slip.
    """
    filled = (row for row in rows if any(row[1]))
    top = list(islice(filled, LINES_ABOVE_HEADINGS))
    merits = [_merit(cells) for _, cells in top]
    if not merits or max(merits) == (0, 0):
        return None
    most = max(merits)[0]
    # The first of the best, unless it is narrower, as a line `Game, Azul` above them is.
    width = max(cells for known, cells in merits if known == most)
    at = next(at for at, one in enumerate(merits) if one[0] == most and one[1] >= min(width, 3))
    headings, below = top[at][1], [*top[at + 1 :], *filled]
    used = max(len(_trimmed(cells)) for _, cells in [(0, headings[:]), *below])
    headings = (headings + [""] * (used * open_ended))[:used]
    limits.at_most(limits.MOST_CELLS, len(below) * len(headings), "cells")
    for _, cells in below:
        cells += [""] * (len(headings) - len(cells))
    return Grid(top[:at], headings, below, known=most > 0)


def clean(text: str) -> str:
    """Without the marks that keep a spreadsheet from taking text for a number or a formula."""
    text = (text if text.isascii() else unicodedata.normalize("NFC", text)).strip()
    text = text if text.isprintable() else text.translate(_INVISIBLE).strip()
    if "'" in text:
        text = re.sub(r"^'(?=[=+\-@\d\uff1d\uff0b\uff0d\uff20])|(?<=[,;\s])'(?=[=@+-])", "", text)
    return text[2:-1] if text.startswith('="') and text.endswith('"') else text


def _trimmed(cells: list[str]) -> list[str]:
    while cells and not cells[-1]:
        cells.pop()
    limits.at_most(limits.MOST_COLUMNS, len(cells), "columns")
    return cells


def _merit(cells: list[str]) -> tuple[int, int]:
    """How many roles the cells name, and how many could be headings."""
    filled = [cell for cell in cells[: limits.MOST_COLUMNS] if cell]
    words = [cell for cell in filled if any(map(str.isalpha, cell[:100]))]
    known = len({meaning_of(cell).role for cell in words} & _TELLING)
    figures = any(cell[0].isdigit() and cell not in words for cell in filled)
    if len(words) < 2 or (figures and known < 2) or any("{" in cell for cell in words):
        return 0, 0
    return known, len(words)


def _rows(text: str, delimiter: str) -> Iterator[Row]:
    lines = chain((line[0] for line in re.finditer(".*\n|.+", text)), [_END])
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    line = 1
    with suppress(csv.Error):  # a cell that goes on and on
        for cells in reader:
            if cells == [_END]:
                return
            if cells and cells[-1].endswith(_END):
                break
            yield line, [cell and clean(cell) for cell in cells]
            line = reader.line_num + 1
    raise Problem(f"line {line}: a quotation mark is never closed. Close it.")
