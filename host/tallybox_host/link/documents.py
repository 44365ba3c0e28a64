"""Reads a device's people, settings and own games, and puts them back.

Restoring only adds: it takes nothing off a device, and changes no setting that was chosen there.
"""

from dataclasses import dataclass, field
from typing import Any

from tallybox_device.storage.settings import CHOICES, MOST_PEOPLE, own_slots

from ..archive.device_documents import Documents
from . import people
from .protocol import DeviceRefusal, Link


@dataclass
class Contents:
    """Documents in the form in which they are compared. Whatever is malformed is left out."""

    people: list[list[str]] = field(default_factory=list)
    games: list[dict[str, Any]] = field(default_factory=list)
    settings: dict[str, Any] = field(default_factory=dict)  # those that are not the default

    @classmethod
    def of(cls, documents: Documents) -> "Contents":
        known, settings = documents.get("people"), documents.get("settings")
        pairs = known if isinstance(known, list) else []
        settings = settings if isinstance(settings, dict) else {}
        games = [documents[slot] for slot in own_slots() if isinstance(documents.get(slot), dict)]
        return cls(
            [one for one in pairs if isinstance(one, list) and list(map(type, one)) == [str, str]],
            [game for game in games if isinstance(game.get("title"), str)],
            {key: settings[key] for key in CHOICES if settings.get(key) in CHOICES[key][1:]},
        )

    def __bool__(self) -> bool:
        return bool(self.people or self.games or self.settings)

    def __add__(self, other: "Contents") -> "Contents":
        more = other - self
        return Contents(
            self.people + more.people, self.games + more.games, self.settings | more.settings
        )

    def __sub__(self, other: "Contents") -> "Contents":
        titles = {game["title"].casefold() for game in other.games}
        return Contents(
            [one for one in self.people if not people.find(other.people, one[0])],
            [game for game in self.games if game["title"].casefold() not in titles],
            {key: value for key, value in self.settings.items() if key not in other.settings},
        )


def read_documents(link: Link) -> tuple[Documents, list[str]]:
    """Those that the device has, by name, and the names of the damaged ones, which are None."""
    documents, damaged = {}, []
    for name, used in [("settings", True), ("people", True), *_slots(link)]:
        try:
            documents[name] = link.get(name) if used else None
        except DeviceRefusal as refusal:
            if refusal.reason != "damaged":
                raise
            documents[name] = None
            damaged.append(name)
    return documents, damaged


def read_slots(link: Link) -> Documents:
    """Each slot that the device has, with its own game or None."""
    return {slot: link.get(slot) if used else None for slot, used in _slots(link)}


def _slots(link: Link) -> list[tuple[str, bool]]:
    return list(zip(own_slots(), link.get("slots"), strict=False))


def clear(link: Link, damaged: list[str]) -> None:
    """Replace damaged documents with empty ones."""
    for name in damaged:
        link.put(name, {"settings": {}, "people": []}.get(name))


def in_words(name: str) -> str:
    return {"settings": "settings", "people": "list of people"}.get(name, f"own game {name[3:]}")


def can_play(link: Link, game: dict[str, Any]) -> bool:
    """Firmware ignores the keys that it does not know, and so would play by other rules."""
    return game.get("format", 1) in range(link.hello.game_files + 1)


def restore(link: Link, documents: Documents, wanted: Contents) -> Contents:
    """Add `wanted` to the device, which holds `documents`. Returns what it could take."""
    known = Contents.of(documents).people
    slots = [slot for slot in own_slots() if slot in documents and not documents[slot]]
    playable = [game for game in wanted.games if can_play(link, game)]
    fitting = Contents(
        wanted.people[: MOST_PEOPLE - len(known)], playable[: len(slots)], wanted.settings
    )
    for name, shown in fitting.people:
        taken = any(shown.casefold() == one[1].casefold() for one in known)
        known = people.added(known, name) if taken else sorted([*known, [name, shown]])
    if fitting.people:
        link.put("people", known)
    for slot, game in zip(slots, fitting.games, strict=False):
        link.put(slot, game)
    if fitting.settings:
        link.put("settings", fitting.settings)
    return fitting
