"""Prints tables and JSON so that nothing a user typed can act on the terminal."""

import json
import os
import re
import sys
from collections.abc import Collection, Sequence

import click

GAP, LONGEST_WORD = 2, 20
# Control codes, and the marks that would turn the rest of a line right to left.
_ACTIVE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def plain(text: str) -> str:
    """One line with nothing in it but text."""
    if text.isprintable():
        return text
    return _ACTIVE.sub(lambda found: " " if found[0].isspace() else "\ufffd", text)


def as_json(value: object, indent: int | None = None) -> str:
    text = json.dumps(value, ensure_ascii=False, indent=indent)
    return _ACTIVE.sub(lambda found: found[0] if found[0] == "\n" else _escaped(found[0]), text)


def print_heading(text: str) -> None:
    click.echo(click.style(plain(text), bold=True), color=_styled())


def print_table(
    headings: Sequence[str],
    rows: Sequence[Sequence[str]],
    right: Collection[int] = (),
    wrap: Collection[int] = (),
    title: str = "",
) -> None:
    """On a terminal the `wrap` columns fold to fit. In a pipe each row stays on one line."""
    cells = [[plain(cell) for cell in row] for row in (headings, *rows)]
    if sys.stdout.isatty():
        _print_fitted(cells, right, wrap, plain(title))
        return
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    form = "  ".join(
        f"{{:{'>' if at in right else '<'}{width}}}" for at, width in enumerate(widths)
    )
    lines = [plain(title)] * bool(title) + [form.format(*row).rstrip() for row in cells]
    print("\n".join(filter(None, lines)))


def _print_fitted(
    cells: list[list[str]], right: Collection[int], wrap: Collection[int], title: str
) -> None:
    """Left to itself, rich would split words and numbers in a table that is too wide."""
    from rich.cells import cell_len
    from rich.console import Console
    from rich.table import Column, Table
    from rich.text import Text

    console = Console(color_system="auto" if _styled() else None)
    if title:
        print_heading(title)
    least, most = [], []
    for at, (heading, *column) in enumerate(zip(*cells, strict=True)):
        pieces = heading.split() + (" ".join(column).split() if at in wrap else column)
        least.append(min(LONGEST_WORD, max(map(cell_len, pieces), default=1)) or 1)
        most.append(max(map(cell_len, [heading, *column])))
    for part in _parts(least, console.width):
        widths = {at: least[at] for at in part}
        for _ in range(console.width + GAP - sum(width + GAP for width in widths.values())):
            short = [at for at in part if widths[at] < most[at]]
            if short:
                tightest = max(short, key=lambda at: (at in wrap, -widths[at]))
                widths[tightest] += 1
        columns = [
            Column(
                Text(cells[0][at]),
                width=widths[at],
                justify="right" if at in right else "left",
                overflow="fold",
            )
            for at in part
        ]
        table = Table(
            *columns, box=None, pad_edge=False, show_header=any(cells[0]), header_style="dim"
        )
        for row in cells[1:]:
            table.add_row(*(Text(row[at]) for at in part))
        console.line(1 not in part and len(least) > 1)
        console.print(table)


def _parts(widths: list[int], room: int) -> list[list[int]]:
    """Columns that do not fit go into a further table, which repeats the first column."""
    parts = [[0]]
    for at in range(1, len(widths)):
        if len(parts[-1]) > 2 and sum(widths[one] + GAP for one in parts[-1]) + widths[at] > room:
            parts.append([0])
        parts[-1].append(at)
    return parts


def _styled() -> bool:
    return sys.stdout.isatty() and not os.environ.get("NO_COLOR")


def _escaped(character: str) -> str:
    return f"\\u{ord(character):04x}"
