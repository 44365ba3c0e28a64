"""The game files that come with the device. Each is also an example to copy."""

import re
from functools import cache
from pathlib import Path

from ..words.wordbook import EXAMPLES, entries
from .counter_keys import Description
from .game_file import load

FOLDER = EXAMPLES / "games"


@cache
def names() -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in FOLDER.glob("*.toml")))


def path_of(name: str) -> Path:
    return FOLDER / f"{name}.toml"


def find(typed: str) -> str | None:
    """The preset with that name or title, in any letter case."""
    wanted = _slug(typed)
    return next((n for n in names() if wanted in (n, _title_slug(n))), None)


def in_language(name: str, language: str) -> Description:
    """Its title stays, so that the PC counts plays in every language as one game."""
    game = load(path_of(name))
    words = {} if language == "en" else entries(FOLDER, language)  # the files are in English
    if game["title"] in words:
        game["shown"] = words[game["title"]]
    if "marker" in game:
        game["marker"] = words.get(game["marker"], game["marker"])
    for part in named_parts(game):
        part["name"] = words.get(part["name"], part["name"])
        if "sheet" in part:
            part["sheet"] = [words.get(category, category) for category in part["sheet"]]
    return game


def named_parts(game: Description) -> list[Description]:
    return [one for key in ("counters", "moves", "foes", "conditions") for one in game.get(key, ())]


@cache
def _title_slug(name: str) -> str:
    return _slug(load(path_of(name))["title"])


def _slug(text: str) -> str:
    return re.sub(r"[\s_]+", "-", text.strip().casefold())
