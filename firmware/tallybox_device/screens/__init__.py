"""Screens draw and take keys. A flow awaits one, and gets its answer or Back."""

from ..display.canvas import END, WIDTH
from ..input.keys import A, B

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import Any

    from tallybox_engine.words import Phrase

    from ..display.canvas import Canvas

PART, ALL = 1, 2  # how much has to be drawn again; 0 is nothing
_HURRY = 25  # repeats after which a held key goes by tens, in the hundreds


class Back(Exception):
    """B was pressed."""


class Done(Exception):
    """Its argument is the screen's answer."""


class Screen:
    name = ""  # for key scripts, on the few screens that they have to know
    top = 15  # the rows that a banner may cover
    repeats = 0  # of the key in hand, while it is held
    perishable = False  # it is left, as by B, when the PC changes what the device remembers
    unsettled: "list[Any] | None" = None  # a change in the making: the answers of its `set`
    # A screen with a cursor sets these, and has label() and step().
    count = at = 0

    def __await__(self) -> "Generator[Screen, Any, Any]":
        ending = yield self
        if isinstance(ending, Back):
            raise type(ending)()
        return ending.args[0]

    __iter__ = __await__  # MicroPython awaits this one

    def draw(self, canvas: "Canvas") -> None:
        """Draw on a blank canvas."""

    def update(self, canvas: "Canvas") -> bool:
        """Draw only what a key has changed, or return False."""
        return False

    def press(self, key: int) -> int:
        if key == B:
            raise Back()
        if key == A:
            raise Done(self.answer())
        return self.arrow(key)

    def answer(self) -> object:
        return self.at

    def arrow(self, key: int) -> int:
        before, self.at = self.at, self.step(self.at, key)
        return PART if self.at != before else 0

    def step(self, at: int, key: int) -> int:
        """Where an arrow takes the cursor."""
        return at

    def label(self, at: int) -> "Phrase":
        return ""

    def tick(self, now: int) -> int:
        return 0

    def saved(self) -> int:
        """The latest move is now on flash."""
        return 0

    def cancel(self) -> None:
        """The key that was repeating is stuck, so take back what it did."""


def heading(canvas: "Canvas", title: "Phrase", corner: "Phrase" = "") -> None:
    """The top 16 rows, which a two-colour panel shows in yellow."""
    used = canvas.text(corner, 1, 3, WIDTH - 2, END) + 4 if corner else 0
    canvas.text(title, 1, 3, WIDTH - 2 - used)
    canvas.fill(0, 13, WIDTH, 1)


def stride(repeats: int, value: int) -> int:
    return 10 if repeats > _HURRY and abs(value) >= 100 else 1


def window(top: int, at: int, rows: int) -> int:
    """The first row to show, moved just enough to keep `at` in view."""
    return min(at, max(top, at - rows + 1))


def scroll_bar(canvas: "Canvas", top: int, rows: int, count: int, height: int = 48) -> None:
    if count > rows:
        length = max(4, height * rows // count)
        canvas.fill(WIDTH - 1, 16 + (height - length) * top // (count - rows), 1, length)
