"""A long list, such as the heroes."""

from ...input.keys import DOWN, RIGHT, UP
from .. import ALL
from ..menus.menu import Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from tallybox_engine.words import Phrase


class Directory(Menu):
    """In alphabetical order from `first` on. Left and right jump by letter."""

    def sort_from(self, first: int, say: "Callable[[Phrase], str]") -> None:
        self._first, self._say = first, say
        self._keys: list[int] = []
        self._letters = b""

    def tick(self, now: int) -> int:
        """The order depends on the language, and is found a little at a time while keys rest.

        A sort key is three letters and a place in the list, as a number that takes no heap.
        A letter has 7 bits: 0 for a sign, 1 to 26 for Latin, and from 64 on for Cyrillic.
        """
        if self._letters:
            return 0
        keys, at = self._keys, self._first + len(self._keys)
        key = 0
        for char in (self._say(self.label(at)) + "  ")[:3]:
            code = ord(char)  # in either alphabet, the low five bits ignore a letter's case
            key = key << 7 | (code - 16 & 31 | 64 if code > 255 else code & 31 if code > 64 else 0)
        keys.append(key << 8 | at)
        if at + 1 < self.count:
            return 0
        keys.sort()
        order = list(range(self._first)) + [key & 255 for key in keys]
        self.values, self.at = [self.values[at] for at in order], order.index(self.at)
        self._letters, self._keys = bytes(self._first) + bytes([key >> 22 for key in keys]), []
        return ALL

    def step(self, at: int, key: int) -> int:
        if key in (UP, DOWN):
            return super().step(at, key)
        while not self._letters:
            self.tick(0)
        letters = self._letters
        if key == RIGHT:
            return (letters.rfind(letters[at : at + 1]) + 1) % self.count
        return letters.find(bytes((letters[at - 1],)))
