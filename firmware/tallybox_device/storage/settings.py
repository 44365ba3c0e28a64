"""What the device remembers between games: its settings, people and users' own games."""

import json

from .files import Documents

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from ..boards import Board

CHOICES: "dict[str, Sequence[Any]]" = {  # the first of each is its default
    "language": ("en", "ru"),
    "brightness": (3, 4, 1, 2),
    "turned": (False, True),
    "facing": (False, True),
    "display": ("ssd1306", "sh1106", "ssd1309"),
}
_SETUPS = "setups"
MOST_PEOPLE = 32


def own_slots() -> "tuple[str, ...]":
    """The documents that hold users' own games."""
    return tuple([f"own{at + 1}" for at in range(24)])


class Settings:
    def __init__(self, board: "Board") -> None:
        self.documents = Documents(board)
        # Keys that a later release added stay in here, and are written back.
        self.values: dict[str, Any] = self.documents.read("settings") or {}
        lost = not self.values and self.documents.damaged("settings")
        # Every game's last answers would take some 5 kB of heap as objects, so they stay text.
        self.values[_SETUPS] = json.dumps(self.values.get(_SETUPS) or {})
        self.unsaved = False
        self._titles: list[tuple[str, str]] | None = None
        stamp = board.options.get("stamp")
        if stamp != self.values.get("stamp"):  # the choices made at flashing apply once
            self.choose(board.options.get("settings", {}))
            self["stamp"] = stamp
        if lost:  # the next save replaces them, so the PC is told until something is chosen
            self["damaged"] = True

    def __getitem__(self, key: str) -> "Any":
        value = self.values.get(key)
        if key == _SETUPS:
            return json.loads(self.values[key])
        return value if key not in CHOICES or value in CHOICES[key] else CHOICES[key][0]

    def __setitem__(self, key: str, value: "Any") -> None:
        if value != (self[key] if key == _SETUPS else self.values.get(key)):
            self.values[key], self.unsaved = json.dumps(value) if key == _SETUPS else value, True
            if key in CHOICES:
                self.values.pop("damaged", None)

    def choose(self, values: "dict[str, Any]") -> None:
        for key in CHOICES:
            if values.get(key) in CHOICES[key]:
                self[key] = values[key]

    def save(self) -> None:
        self.documents.write("settings", dict(self.values, setups=self[_SETUPS]))
        self.unsaved = False

    def people(self) -> "list[list[str]]":
        """Each one's name, and that name as the font can draw it."""
        return self.documents.read("people") or []

    def own_games(self) -> "list[tuple[str, str]]":
        """Each one's slot and title."""
        if self._titles is None:
            self._titles, there = [], self.documents.names()  # a missing one is slow to miss
            for slot in own_slots():
                game = slot in there and self.documents.read(slot)
                if game:
                    self._titles.append((slot, game.get("shown") or game["title"]))
        return self._titles

    def replace(self, name: str, text: bytes) -> None:
        self.documents.write_text(name, text)
        self.forget_titles()

    def forget_titles(self) -> None:
        self._titles = None
