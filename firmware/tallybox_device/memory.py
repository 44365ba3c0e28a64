"""The one memory rule: code and caches stay while there is room, and when it runs short, whatever
no running flow holds goes. On CPython it never runs short.

A flow holds the modules that were loaded while it ran, and a module holds those that it imports.
One that goes while it is in use is only loaded a second time. So an exception that is caught by
code that was loaded earlier has to be defined in a module that stays.
"""

import sys

from tallybox_engine import games

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from tallybox_engine.game import Game

gc: "Any" = __import__("gc")

_LIMITED = hasattr(gc, "mem_free")
_KB = 1300 if sys.maxsize >> 32 else 1000  # the same objects take more room with 64 bits
_FOR_A_PRESS, _FOR_A_GAME = 31 * _KB, 70 * _KB
_PIECE = 4 * _KB  # for a few files' buffers, or an own game's header
_KEPT_CLEAN = 10 * _KB  # of garbage, so that a large piece is always there
_NOBODY = 99
EARLY_NAMES = "tallybox_device.early"  # a module that the build writes, and says why


class Memory:
    def __init__(self, forget: "Callable[[], None]") -> None:
        """`forget` empties every cache. The modules that are loaded by now stay for good."""
        self._forget = forget
        self._holders: dict[str, int] = {}  # of each module: how deep its flow runs
        self._order: list[str] = []  # in which the modules came, but for those that stay for good
        self._game = ""  # the module of the game in hand, which stays too
        self._free = _FOR_A_GAME  # bytes after the last collection, or 0 if only in crumbs
        self._measured = 0  # how many modules there were then
        self._depth = 0  # of the innermost flow
        self._names_grown = False
        self._assign(0)

    def load(self, id: str) -> "Game | None":
        """A game's rules, with room for its table."""
        self._game = "tallybox_engine.games." + id
        if self._free < _FOR_A_GAME:
            self.make_room()
        if _LIMITED:
            self._limit_garbage(playing=False)
        return games.load(id)

    def tidy(self, due: bool, playing: bool) -> None:
        """Between turns of the loop. It is `due` right after a picture, when the next press is
        furthest off. New code cannot wait for that."""
        if not (_LIMITED and (due or len(sys.modules) != self._measured)):
            return
        self._assign(self._depth)
        self._measured = len(sys.modules)
        if self._free <= _FOR_A_GAME or gc.mem_free() <= _FOR_A_GAME:  # garbage and all
            gc.collect()
            free = gc.mem_free()
            self._free = free if _has_a_piece() else 0
        if not self._names_grown and self._free >= _FOR_A_PRESS + _KEPT_CLEAN:
            self._names_grown = True  # now, while the heap is still clean
            __import__(EARLY_NAMES)
            self._assign(_NOBODY)
        self._limit_garbage(playing)
        if self._free < _FOR_A_PRESS + _PIECE:  # what came last is the least often needed
            self._drop(self._spare()[-1:])

    def _limit_garbage(self, playing: bool) -> None:
        """Nothing on the heap ever moves. If garbage could fill it, the things made meanwhile that
        stay would be scattered, and leave no large piece. In play few stay, and speed matters."""
        hurried = playing and self._free >= _FOR_A_PRESS
        limit = self._free - _KEPT_CLEAN if hurried else max(self._free // 3, _PIECE)
        gc.threshold(-1 if hurried and self._free > _FOR_A_GAME else limit)

    def flow_runs(self, depth: int) -> None:
        """A flow has started at that depth, or those inside it have ended."""
        self._assign(self._depth)
        self._depth = depth
        for name, holder in self._holders.items():
            if holder > depth:
                self._holders[name] = _NOBODY
        self.room_if_short()

    def pc_answered(self) -> None:
        """What that has loaded belongs to no flow, whichever was running."""
        self._assign(_NOBODY)

    def room_if_short(self) -> None:
        if self._free < _FOR_A_PRESS:
            self.make_room()

    def make_room(self) -> None:
        self._forget()
        if spare := self._spare():
            self._drop(spare)
            gc.collect()

    def _assign(self, holder: int) -> None:
        """Of the modules that are new."""
        if _LIMITED and len(sys.modules) != len(self._holders):
            new = [name for name in sys.modules if name not in self._holders]
            for name in sorted(new, key=lambda name: (len(_needs(name)), name)):
                self._holders[name] = holder
                if holder:
                    self._order.append(name)

    def _spare(self) -> "list[str]":
        """In the order in which they came."""
        spare = [name for name in self._order if self._holders[name] == _NOBODY]
        spare = [name for name in spare if not (name + ".").startswith(self._game + ".")]
        for name in sys.modules:
            for needed in () if name in spare else _needs(name):
                if needed in spare:
                    spare.remove(needed)
        return spare

    def _drop(self, names: "list[str]") -> None:
        for name in reversed(names):  # each before its package
            del sys.modules[name], self._holders[name]
            self._order.remove(name)
            package, _, child = name.rpartition(".")
            if package in sys.modules:
                delattr(sys.modules[package], child)


def collect() -> None:
    if _LIMITED:
        gc.collect()


def _needs(name: str) -> "tuple[str, ...]":
    """The modules that it has imported, as the build has noted them."""
    return getattr(sys.modules[name], "__needs__", ())


def _has_a_piece() -> bool:
    try:
        bytearray(_PIECE)
    except MemoryError:
        return False
    return True
