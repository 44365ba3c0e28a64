"""The list of games. A board has room for one at a time, so each is imported when needed."""

from ..loading import give_back, keep

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..game import Game

IDS = ("unmatched", "berserk", "bohnaparte", "tenno", "inis", "counters")
WITH_RESOLVERS = ("unmatched", "berserk", "bohnaparte", "tenno", "inis")
OWN = "own"  # plays any game that a user has described in a file


def load(id: str) -> "Game | None":
    if id not in IDS and id != OWN:
        return None
    for other in IDS + (OWN,):
        if other != id:
            give_back(__name__ + "." + other)
    game: Game = keep(__name__ + "." + id).GAME
    return game
