"""What a game is called. Plays with one title are one game, however they were recorded."""

import tomllib
from functools import cache

from tallybox_engine import games

from .wordbook import EXAMPLES, LANGUAGES, entries, words_for


@cache
def title_of(game: str, own_title: str, language: str) -> str:
    game = built_in(own_title) if own_title else game
    words = words_for(game, language)
    said = words.say("game." + game)
    if not words.missing:
        return said
    forms = _presets().get(own_title.casefold(), {})
    return forms[language] if forms.get("en") == own_title else own_title or game or "?"


def shared_title(game: str, own_title: str, language: str) -> str:
    """Of all the plays that count as this game, where title_of() keeps what was typed for one."""
    return title_of(game, _in_english(own_title), language)


def title_key(title: str) -> str:
    """The same in any letter case, and for a built-in game or a preset in any language."""
    return built_in(title) or _in_english(title).casefold()


def built_in(title: str) -> str:
    """The id of the game with rules of its own that is called so in any language, or ""."""
    return _ids().get(title.casefold(), "")


def _in_english(title: str) -> str:
    return _presets().get(title.casefold(), {}).get("en", title)


@cache
def _ids() -> dict[str, str]:
    titles = {title_of(id, "", language): id for id in games.IDS for language in LANGUAGES}
    return {title.casefold(): id for title, id in titles.items()} | {id: id for id in games.IDS}


@cache
def _presets() -> dict[str, dict[str, str]]:
    """A preset's title in each language, by any of them. A log has the English one."""
    folder = EXAMPLES / "games"
    found: dict[str, dict[str, str]] = {}
    for path in folder.glob("*.toml"):
        title = tomllib.loads(path.read_text("utf-8"))["title"]
        said = {one: entries(folder, one).get(title, title) for one in LANGUAGES} | {"en": title}
        found |= {one.casefold(): said for one in said.values()}
    return found
