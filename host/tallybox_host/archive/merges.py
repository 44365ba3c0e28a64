"""Spellings that stand for one person, and titles that stand for one game."""

from collections import Counter
from functools import lru_cache

from ..words.titles import title_key
from .corrections import PERSON, TITLE, Corrections
from .entry import Entry, Participant

NAME = "name"  # the field that says what a spelling reads as


def key_of(subject: str, spelling: str) -> str:
    return title_key(spelling) if subject == TITLE else spelling


class Merges:
    def __init__(self, corrections: Corrections) -> None:
        self._corrections = corrections
        self.people, self.titles = self._read(PERSON), self._read(TITLE)  # by key_of

    def merge(self, subject: str, spelling: str, name: str) -> None:
        """From now on `spelling` reads as `name`. Merging one into itself parts it again."""
        meant = self._read(subject).get(key_of(subject, name), name)
        if key_of(subject, meant) == key_of(subject, spelling):  # it turns an earlier merge round
            self._corrections.make(subject, key_of(subject, name), {NAME: name})
        self._corrections.make(subject, key_of(subject, spelling), {NAME: name})
        self.people, self.titles = self._read(PERSON), self._read(TITLE)

    def apply(self, entry: Entry) -> Entry:
        if self.titles:
            entry.title = self.titles.get(key_of(TITLE, entry.title or entry.game), entry.title)
        if self.people:
            names = [self.people.get(player.name, player.name) for player in entry.players]
            doubled = self.doubled(entry)
            for player, name in zip(entry.players, names, strict=True):
                player.name = player.name if player in doubled else name
        return entry

    def doubled(self, entry: Entry) -> list[Participant]:
        """The seats that would be one person's. They keep the names that they were played under."""
        if not any(player.name in self.people for player in entry.players):
            return []
        names = [self.people.get(player.name, player.name).casefold() for player in entry.players]
        seats = Counter(filter(None, names))
        return [one for one, name in zip(entry.players, names, strict=True) if seats[name] > 1]

    def _read(self, subject: str) -> dict[str, str]:
        return _followed(subject, tuple(self._corrections.values(subject, NAME).items()))


@lru_cache(maxsize=4)  # an import asks again for each play
def _followed(subject: str, merges: tuple[tuple[str, str], ...]) -> dict[str, str]:
    """Each spelling's last name. In a circle, as two PCs can make, the latest merge wins."""
    found: dict[str, str] = {}
    for spelling, name in merges:
        key, meant = key_of(subject, spelling), found.get(key_of(subject, name), name)
        name = name if key_of(subject, meant) == key else meant
        found = {one: name if key_of(subject, old) == key else old for one, old in found.items()}
        found[key] = name
    return {key: name for key, name in found.items() if key_of(subject, name) != key}
