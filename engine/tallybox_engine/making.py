"""Finds a move by its name, among the engine's and the game's, and makes it."""

from .moves import TOOLS, end_game, ending_mark, set_counter

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .ask import Ask
    from .game import Game, Move
    from .table import Table


def make(game: "Game", table: "Table", name: str, ask: "Ask") -> None:
    """Run a move. "Play on" lapses when the ending changes, or when a move opens `end` again."""
    find(game, name)(table, ask)
    if table.root.waived and (ask.then == "end" or table.root.waived != ending_mark(game, table)):
        table.root.waived = 0


def find(game: "Game", name: str) -> "Move":
    own = {"set": set_counter, "end": end_game}.get(name)
    if name in TOOLS:
        from .on_demand import tools

        own = getattr(tools, name)
    elif name == "name-seat":
        from .on_demand.naming import rename

        own = rename
    if own:
        return lambda table, ask: own(game, table, ask)
    for known, move in game.moves:
        if known == name:
            return move
    raise KeyError(name)
