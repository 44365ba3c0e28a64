"""The serial protocol's verbs for documents: settings, people, own games and the last crash."""

import json
from binascii import a2b_base64, crc32

from ..storage.files import LARGEST
from ..storage.settings import CHOICES, MOST_PEOPLE, own_slots
from . import No
from .verbs import MOST_READ, reply_piece, whole_number

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ..storage.settings import Settings
    from .verbs import Parts, Verbs


class DocumentVerbs:
    def __init__(self, settings: "Settings", reconfigure: "Callable[[], None]") -> None:
        self._settings, self._reconfigure = settings, reconfigure
        self._upload = b""  # a document on its way in

    def verbs(self) -> "Verbs":
        return {"get": (self._get, 3), "put": (self._put, 2), "commit": (self._commit, 2)}

    def _get(self, name: str, offset: str, count: str) -> "Parts":
        settings, start = self._settings, whole_number(offset)
        if name == "settings":
            if settings["damaged"]:
                raise No("damaged")
            text = json.dumps({key: settings[key] for key in CHOICES}).encode()
        elif name == "slots":
            there = settings.documents.names()  # a damaged one counts as held
            held = [
                slot in there and settings.documents.text(slot) != b"null" for slot in own_slots()
            ]
            text = json.dumps(list(map(int, held))).encode()
        else:
            text = settings.documents.text(_known(name, ("people", "crash") + own_slots()))
            if not text and name != "crash" and settings.documents.damaged(name):
                raise No("damaged")
        part = reply_piece(len(text), text[start : start + whole_number(count, MOST_READ)])
        return (f"{crc32(text):08x} ".encode(),) + part

    def _put(self, offset: str, data: str) -> "Parts":
        start, piece = whole_number(offset), a2b_base64(data)
        if start > len(self._upload):  # we have restarted since the first piece
            raise No("changed")
        if start + len(piece) > LARGEST:
            raise No("large")
        self._upload = self._upload[:start] + piece
        return ()

    def _commit(self, name: str, crc: str) -> "Parts":
        name, text = _known(name, ("settings", "people") + own_slots()), self._upload
        if f"{crc32(text):08x}" != crc:
            raise No("changed")
        value, settings = json.loads(text), self._settings
        if not _fits(name, value):
            raise ValueError
        if name == "settings":
            settings.choose(value)
            settings.values.pop("damaged", None)
            settings.save()
        else:
            settings.replace(name, text)
        self._reconfigure()
        return ()


def _known(name: str, names: "tuple[str, ...]") -> str:
    """Our own copy of the name."""
    if name not in names:
        raise No("document")
    return names[names.index(name)]


def _fits(name: str, value: "Any") -> bool:
    if name == "people":
        return (
            isinstance(value, list)
            and len(value) <= MOST_PEOPLE
            and all(isinstance(one, list) and list(map(type, one)) == [str, str] for one in value)
        )
    if not isinstance(value, dict):
        return value is None and name != "settings"
    if name == "settings":
        return all(repr(value[key]) in map(repr, CHOICES.get(key, ())) for key in value)
    return isinstance(value.get("title"), str) and isinstance(value.get("shown", ""), str)
