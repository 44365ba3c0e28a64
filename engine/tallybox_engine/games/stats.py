"""Finds what the PC counts in a game. Like each game's own stats.py, this is not flashed."""

from collections.abc import Callable, Iterator, Sequence
from importlib import import_module
from importlib.util import find_spec
from typing import Any, NamedTuple

from ..table import Table
from . import IDS, OWN

Moves = Sequence[tuple[str, list[Any], list[Any]]]
Figures = Callable[[Table, Moves], dict[int, dict[str, int]]]


class Stats(NamedTuple):
    """A game's stats.py, as docs/adding-a-game.md describes it. Each part is optional."""

    figures: Figures = lambda table, moves: {}
    combats: Sequence[str] = ()
    bgg_id: int = 0
    traits: Callable[[Table], dict[str, bool]] = lambda table: {}  # as in own/stats.py


def each_change(changes: list[Any]) -> Iterator[list[Any]]:
    """A move's flat list of changes, as id, field, before and after."""
    return (changes[at : at + 4] for at in range(0, len(changes), 4))


def stats_of(id: str) -> Stats:
    """A stats.py that cannot be imported fails when its figures are asked for, and only then."""
    name = f"{__package__}.{id}.stats"
    try:
        known = (id in IDS or id == OWN) and find_spec(name)
        parts = vars(import_module(name)) if known else {}
    except Exception:
        return Stats(lambda table, moves: import_module(name).figures(table, moves))
    given = {"figures": "figures", "combats": "COMBATS", "bgg_id": "BGG_ID", "traits": "traits"}
    return Stats(**{field: parts[part] for field, part in given.items() if part in parts})
