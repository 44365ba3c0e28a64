"""Builds the one file that holds the firmware's fonts, words, reminder pages and presets."""

import json
import zlib
from bisect import bisect_left
from functools import cache
from pathlib import Path

import tallybox_device
from tallybox_device.storage.pack import NAME

from ..own_games import presets
from ..words.wordbook import ENGINE, LANGUAGES, entries, lines_of
from . import font

DEVICE = Path(tallybox_device.__file__).parent


@cache
def packed() -> bytes:
    """As tallybox_device.storage.pack reads it. Equal entries share their bytes."""
    parts = contents()
    hashes = {zlib.crc32(name.encode()): data for name, data in parts.items()}
    assert len(hashes) == len(parts), "two names have one hash: rename either"
    offsets: dict[bytes, int] = {}
    end = 514 + 8 * len(hashes)
    for data in parts.values():
        if data not in offsets:
            offsets[data], end = end, end + len(data)
    order = sorted(hashes)
    buckets = b"".join(bisect_left(order, bucket << 24).to_bytes(2) for bucket in range(257))
    entries = [
        one.to_bytes(4)[1:] + offsets[hashes[one]].to_bytes(3) + len(hashes[one]).to_bytes(2)
        for one in order
    ]
    return buckets + b"".join(entries) + b"".join(offsets)


def install_pack(root: Path) -> bool:
    """Put it where the firmware on CPython reads it. False if it was there already."""
    path = root / NAME
    if path.is_file() and path.read_bytes() == packed():
        return False
    path.write_bytes(packed())
    return True


def contents() -> dict[str, bytes]:
    """A word's name is `LANGUAGE GAME KEY`, with no game for the engine's and the device's."""
    parts: dict[str, bytes] = {}
    for name in font.NAMES:
        parts |= font.pack(font.ART / f"{name}.txt")
    games = ENGINE / "games"
    for language in LANGUAGES:
        for folder in (DEVICE, games, ENGINE):
            for key, template in entries(folder, language).items():
                parts[f"{language}  {key}"] = template.encode()
        for game in sorted(path.parent for path in games.glob("[!._]*/__init__.py")):
            prefix = f"{language} {game.name} "
            for key, template in entries(game, language).items():
                if key == f"game.{game.name}":  # the title is shown outside the game too
                    parts[f"{language}  {key}"] = template.encode()
                elif not key.startswith("stat."):  # only the PC shows those
                    parts[prefix + key] = template.encode()
            found = pages(game, language)
            if found:
                parts[prefix + "page titles"] = "\n".join(found).encode()
            for number, lines in enumerate(found.values()):
                parts[f"{prefix}page {number}"] = "\n".join(lines).encode()
    return parts | _presets()


def _presets() -> dict[str, bytes]:
    """Each is the item preset.NAME: in each language a word for its title, and a description."""
    parts = {"presets": " ".join("preset." + name for name in presets.names())}
    for name in presets.names():
        for language in LANGUAGES:
            game = presets.in_language(name, language) | {"item": "preset." + name}
            parts[f"{language}  preset.{name}"] = game.get("shown") or game["title"]
            parts[f"{language} described preset.{name}"] = json.dumps(game, ensure_ascii=False)
    return {name: text.encode() for name, text in parts.items()}


def pages(game: Path, language: str) -> dict[str, list[str]]:
    """Each page's title and paragraphs."""
    found: dict[str, list[str]] = {}
    lines: list[str] = []
    for line in lines_of(game, "pages.{}.txt", language):
        if line.startswith("# "):
            lines = found.setdefault(line[2:].strip(), [])
        elif line:
            lines.append(line)
    return found
