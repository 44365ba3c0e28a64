"""Writes a module that does nothing but teach a board names, just after its first picture.

At its 1,261st name, MicroPython's table of them grows by 9 kB in one piece. In mid-game there may
be no such piece, so the table is made to grow while the heap is still clean. The names are some
that later code would bring anyway, since the next growth must never come.
"""

import io
from collections.abc import Iterator, Mapping
from keyword import iskeyword

from tallybox_device.memory import EARLY_NAMES

from .bundles import RESIDENT
from .compiler import compile_module

_COUNT = 580  # beside some 780 of the resident code. A port may have a few of them built in
_IN_MOST_GAMES = (  # modules, by the last part of their names on the board
    *("home_menu", "starting", "resuming", "at_table", "screen", "layout", "arrange", "edge_lines"),
    *("game_menu", "flows_menus", "menu", "moving", "asking", "ask", "fields", "large_dials"),
    *("form", "reader", "seats", "ending", "result", "server"),
)


def early_names(compiled: Mapping[str, bytes]) -> dict[str, bytes]:
    """Those that most games use, and then the shortest. The dicts have files by their paths."""
    known, usual, later = set[str](), set[str](), set[str]()
    for path, data in compiled.items():
        module = path.removesuffix(".mpy").removesuffix("/__init__").replace("/", ".")
        often = module.rpartition(".")[2] in _IN_MOST_GAMES
        (known if module in RESIDENT else usual if often else later).update(_names_in(data))
    names = [one for one in (usual | later) - known if one.isidentifier() and not iskeyword(one)]
    names.sort(key=lambda name: (name not in usual, len(name), name))
    source = "lambda it: (" + "".join(f"it.{name}, " for name in names[:_COUNT]) + ")"
    path = EARLY_NAMES.replace(".", "/") + ".mpy"
    return {path: compile_module(source, EARLY_NAMES, str, lines=False)}


def _names_in(mpy: bytes) -> Iterator[str]:
    """Its table of names follows a header of four bytes, and two counts."""
    file = io.BytesIO(mpy[4:])
    count, _ = _number(file), _number(file)
    for _ in range(count):
        length, built_in = divmod(_number(file), 2)
        if not built_in:
            yield file.read(length + 1)[:-1].decode()


def _number(file: io.BytesIO) -> int:
    """Seven bits a byte, the highest first."""
    value = 0
    while (byte := file.read(1)[0]) >= 128:
        value = (value | byte - 128) << 7
    return value | byte
