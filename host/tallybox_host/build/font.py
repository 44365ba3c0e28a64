"""Packs the fonts' text art into the bytes that the firmware's Font class reads."""

import struct
from pathlib import Path

import tallybox_device
from tallybox_device.display.font import FIRST_SPECIAL

from ..problem import Problem

ART = Path(tallybox_device.__file__).parent / "display" / "fonts"
NAMES = ("small", "digits12", "digits20", "digits26", "digits32")


def pack(path: Path) -> dict[str, bytes]:
    """The entry NAME has the height, the gap, the highest code, and the length of the special
    glyphs' text; that text; each code's width; and each one's offset, in two bytes. The entries
    `NAME 0` and on have all the glyphs side by side, 8 rows each, with the top one in the low bit.
    """
    sizes, glyphs = read_art(path)
    height, gap = sizes["height"], sizes.get("gap", 1)
    specials = [char for char in glyphs if not (char.isascii() or "А" <= char <= "я")]
    findable = all(char in "Ёё" or char.encode()[0] in b"\xc2\xe2" for char in specials)
    if not findable or FIRST_SPECIAL + len(specials) > 32:
        raise Problem(f"{path.name}: the firmware has no code for one of {''.join(specials)}.")
    columns: list[int] = []
    drawn: dict[tuple[str, ...], tuple[int, int]] = {}
    places = {}
    for char, rows in glyphs.items():
        code = FIRST_SPECIAL + specials.index(char) if char in specials else char.encode()[-1]
        if (art := tuple(rows)) not in drawn:  # many a Cyrillic letter looks like a Latin one
            drawn[art] = (len(columns), len(rows[0]) + gap)
            columns += [
                sum(1 << y for y, pixel in enumerate(column) if pixel == "#")
                for column in zip(*rows, strict=True)
            ] + [0] * gap
        places[code] = drawn[art]
    pages = {
        f"{path.stem} {top // 8}": bytes(column >> top & 255 for column in columns)
        for top in range(0, height, 8)
    }
    codes = range(256 if "?" in glyphs else max(places) + 1)
    starts, widths = zip(*(places.get(code, places.get(63, (0, 0))) for code in codes), strict=True)
    text = " ".join(specials).encode()
    tables = bytes(widths) + struct.pack(f"<{len(starts)}H", *starts)
    return {path.stem: bytes((height, gap, codes[-1], len(text))) + text + tables} | pages


def read_art(path: Path) -> tuple[dict[str, int], dict[str, list[str]]]:
    sizes: dict[str, int] = {}
    glyphs: dict[str, list[str]] = {}
    block: list[list[str]] = []
    for number, line in enumerate(path.read_text("utf-8-sig").splitlines(), 1):
        parts = line.split()
        where = f"{path.name}, line {number}"
        if not parts or parts[0].startswith("//"):
            continue
        if parts[0] in ("height", "gap") and len(parts) == 2 and parts[1].isdecimal():
            sizes[parts[0]] = int(parts[1])
        elif parts[0] == ">":
            block = [[] for _ in parts[1:]]
            glyphs.update(zip((char.replace("␣", " ") for char in parts[1:]), block, strict=True))
        elif len(parts) != len(block) or line.strip("#. \t"):
            raise Problem(f"{where}: expected {len(block)} groups of # and . between spaces.")
        else:
            for rows, row in zip(block, parts, strict=True):
                if len(rows) >= sizes.get("height", 0) or (rows and len(row) != len(rows[0])):
                    raise Problem(f"{where}: a glyph is too tall, or its rows differ in width.")
                rows.append(row)
    return sizes, glyphs
