"""Finds the games by their folders. The build writes these lists into the firmware as they are."""

from pathlib import Path

GAMES = Path(__file__).parents[1] / "games"
SHIPPED = ("unmatched", "berserk", "bohnaparte", "tenno", "inis", "counters")  # these come first
OWN = "own"  # plays any game that a user has described in a file


def _has_resolvers(id: str) -> bool:
    """Told from its words, since importing every game would slow each command down."""
    texts = (path.read_bytes().decode("ascii", "ignore") for path in (GAMES / id).glob("??.txt"))
    lines = (line for text in texts for line in text.replace("\0", "").splitlines())  # UTF-16 too
    return any(line.lstrip().startswith("resolver.") for line in lines)


_FOUND = {path.parent.name for path in GAMES.glob("[!._]*/__init__.py")} - {OWN}
IDS = (*(id for id in SHIPPED if id in _FOUND), *sorted(_FOUND.difference(SHIPPED)))
WITH_RESOLVERS = tuple(filter(_has_resolvers, IDS))
