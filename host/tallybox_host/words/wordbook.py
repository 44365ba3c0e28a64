"""Finds the words files of the engine and the games."""

import unicodedata
from collections import ChainMap
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import tallybox_engine
from tallybox_engine.cpython.game_folders import GAMES, OWN, SHIPPED
from tallybox_engine.words import Words

from ..textfile import decode

ENGINE = Path(tallybox_engine.__file__).parent
_PACKAGE = Path(__file__).parents[1]
# A wheel has them inside the package.
EXAMPLES = (_PACKAGE if (_PACKAGE / "examples").is_dir() else _PACKAGE.parents[1]) / "examples"
LANGUAGES = ("en", "ru")


@cache
def entries(folder: Path, language: str) -> dict[str, str]:
    """A words file's keys and templates. Empty if there is no file."""
    lines = lines_of(folder, "{}.txt", language)
    pairs = (line.split("=", 1) for line in lines if "=" in line and not line.startswith("#"))
    return {key.strip(): template.strip() for key, template in pairs}


def lines_of(folder: Path, name: str, language: str) -> list[str]:
    """`name` has {} for the language. Where that file is missing, another language's serves."""
    for path in (folder / name.format(one) for one in (language, *LANGUAGES)):
        if path.is_file():
            text = (
                path.read_text("utf-8")
                if _is_ours(folder)
                else decode(path.read_bytes(), str(path))
            )
            text = unicodedata.normalize("NFC", text)
            return [line.strip() for line in text.replace("\xa0", " ").splitlines()]
    return []


def _is_ours(folder: Path) -> bool:
    """Then it is UTF-8. Finding an encoding costs a command a tenth of a second."""
    if folder.parent == GAMES:
        return folder.name in (*SHIPPED, OWN)
    return any(map(folder.is_relative_to, (ENGINE, _PACKAGE, EXAMPLES)))


def words_for(game: str, language: str = "en", names: Sequence[str] = ()) -> Words:
    """The words that tell one game's log. `game` may come from a log, so it may be unknown."""
    folders = [ENGINE / "games" / game] if game.isidentifier() else []
    folders += [ENGINE, ENGINE / "games"]
    templates = ChainMap(*(entries(folder, language) for folder in folders))
    return Words(lambda key: templates.get(key, ""), names)
