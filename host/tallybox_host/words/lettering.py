"""Turns users' names into what the device's font can draw."""

import unicodedata
from functools import cache
from pathlib import Path

from anyascii import anyascii

import tallybox_device

from ..terminal import plain

_FONT = Path(tallybox_device.__file__).parent / "display" / "fonts" / "small.txt"


def tidy(text: str) -> str | None:
    """Composed, and with single spaces. None if it holds control codes."""
    text = " ".join(unicodedata.normalize("NFC", text).split())
    return text if plain(text) == text else None


def drawable(text: str) -> str:
    """Accents are folded, and other scripts spelt in Latin. Pictures only stand in for nothing."""
    letters = [c for c in text if c in _glyphs() or unicodedata.category(c) not in ("So", "Sk")]
    return _spelt(letters) or _spelt(list(text)).strip(":").replace("_", " ")


def _spelt(chars: list[str]) -> str:
    return " ".join("".join(map(_stand_in, chars)).split())


def _stand_in(char: str) -> str:
    for form in (char, unicodedata.normalize("NFD", char)[0]):
        if form in _glyphs() and (form == char or form.isalpha()):
            return form
    return "".join(one for one in anyascii(char) if one in _glyphs())


@cache
def _glyphs() -> frozenset[str]:
    """The font names them on its lines that start with >, with ␣ for the space."""
    lines = [line for line in _FONT.read_text("utf-8").splitlines() if line.startswith(">")]
    return frozenset("".join(line[1:] for line in lines).replace("␣", " "))
