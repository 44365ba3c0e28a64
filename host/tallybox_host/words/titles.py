"""What a game is called. Plays with one title are one game, however they were recorded."""

from functools import cache

from tallybox_engine import games

from .wordbook import LANGUAGES, words_for


@cache
def title_of(game: str, own_title: str, language: str) -> str:
    game = built_in(own_title) if own_title else game
    words = words_for(game, language)
    said = words.say("game." + game)
    return (own_title or game or "?") if words.missing else said


def built_in(title: str) -> str:
    """The id of the game with rules of its own that is called so in any language, or ""."""
    return _ids().get(title.casefold(), "")


@cache
def _ids() -> dict[str, str]:
    titles = {title_of(id, "", language): id for id in games.IDS for language in LANGUAGES}
    return {title.casefold(): id for title, id in titles.items()} | {id: id for id in games.IDS}
