"""The games, each a folder, which is imported when it is needed."""

import sys

from ..cpython.game_folders import IDS as IDS
from ..cpython.game_folders import OWN as OWN
from ..cpython.game_folders import WITH_RESOLVERS as WITH_RESOLVERS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..game import Game


def load(id: str) -> "Game | None":
    if id not in IDS and id != OWN:
        return None
    name = __name__ + "." + id
    __import__(name)
    game: Game = sys.modules[name].GAME
    return game
