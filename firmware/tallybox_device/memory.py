"""The one memory rule: code and caches stay while there is room, and go when it runs short.

What a running flow holds outlives that, so it is always safe. On CPython room never runs short.
"""

import sys

from tallybox_engine import games

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from tallybox_engine.game import Game

gc: "Any" = __import__("gc")

_KB = 1300 if sys.maxsize >> 32 else 1000  # the same objects take more room with 64 bits
_FOR_A_PRESS, _FOR_A_GAME = 36 * _KB, 70 * _KB
_PIECE = 9 * _KB  # the most that anything takes at once, which is the table of names as it grows


class Memory:
    def __init__(self, forget: "Callable[[], None]") -> None:
        """`forget` empties every cache. The modules that are loaded by now stay for good."""
        self._forget = forget
        self._always = set(sys.modules)
        self._game = ""  # the module of the game in hand, which stays too
        self._modules = 0  # how many there were after the last collection

    def load(self, id: str) -> "Game | None":
        """A game's rules, with room for its table."""
        self._game = "tallybox_engine.games." + id
        self._make_room(_FOR_A_GAME)
        return games.load(id)

    def tidy(self, due: bool) -> None:
        """Between turns of the loop. It is `due` right after a press's picture, when the next
        press is furthest off. New code cannot wait for that."""
        if due or len(sys.modules) != self._modules:
            self._make_room(_FOR_A_PRESS)

    def shed(self) -> None:
        if not hasattr(gc, "mem_free"):
            return
        self._forget()
        for name in sorted(sys.modules, reverse=True):  # each before its package
            if not (name in self._always or (name + ".").startswith(self._game + ".")):
                del sys.modules[name]
                package, _, child = name.rpartition(".")
                if package:
                    delattr(sys.modules[package], child)
        gc.collect()

    def _make_room(self, wanted: int) -> None:
        if not hasattr(gc, "mem_free"):
            return
        gc.collect()
        free = gc.mem_free()
        if free < wanted or not _has_a_piece():
            self.shed()
            free = gc.mem_free()
        self._modules = len(sys.modules)
        # Nothing on the heap ever moves. If garbage could fill it, the few things made meanwhile
        # that stay would be scattered, and leave no free piece large enough for a file's buffer.
        gc.threshold(max(free - _FOR_A_PRESS, free // 6))


def _has_a_piece() -> bool:
    try:
        bytearray(_PIECE)
    except MemoryError:
        return False
    return True
