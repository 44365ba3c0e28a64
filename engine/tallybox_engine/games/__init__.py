"""The games, each a folder. A board has room for one at a time, so each is imported when needed."""

import sys

from ..cpython.game_folders import IDS as IDS
from ..cpython.game_folders import OWN as OWN
from ..cpython.game_folders import WITH_RESOLVERS as WITH_RESOLVERS
from ..loading import give_back, keep

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..game import Game

LOADED: "set[str]" = set()  # on a board, whose heap keeps the names in a game's code for good


def load(id: str) -> "Game | None":
    if id not in IDS and id != OWN:
        return None
    unload(but=id)
    if sys.implementation.name == "micropython":
        LOADED.add(id)
    game: Game = keep(__name__ + "." + id).GAME
    return game


def unload(but: str) -> None:
    for id in LOADED - {but}:
        give_back(__name__ + "." + id)
