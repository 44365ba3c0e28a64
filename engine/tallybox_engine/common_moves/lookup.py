"""Finds a move by its name, among the engine's and the game's, and makes it."""

from ..game import MovesByName
from ..moves import TOOLS, end_game, set_counter, waive

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..ask import Ask
    from ..game import Game
    from ..table import Table


def make(game: "Game", table: "Table", name: str, ask: "Ask") -> None:
    """Run a move. "Play on" lapses with its ending, or when a move opens `end` again."""
    move, first = find(game, name)
    move(*first + (table, ask))
    if table.root.waived:
        waive(game, table, () if ask.then == "end" else str(table.root.waived).split())


def find(game: "Game", name: str) -> "tuple[Callable[..., None], tuple[object, ...]]":
    """A move, and what it takes before the table. Wrapping it would cost 250 bytes of C stack."""
    own = {"set": set_counter, "end": end_game}.get(name)
    if name == "several":
        from .several import several

        own = several
    elif name in TOOLS:
        from . import tools

        own = getattr(tools, name)
    elif name == "name-seat":
        from .tools import rename

        own = rename
    if own:
        return own, (game,)
    if isinstance(game.moves, MovesByName) and name in game.moves.names:
        return game.moves.play, (name,)
    for known, move in game.moves:
        if known == name:
            return move, ()
    raise KeyError(name)
