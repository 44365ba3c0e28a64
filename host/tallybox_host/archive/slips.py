"""Keeps a slip of up or down, and its correction, out of every game's statistics."""

from collections.abc import Sequence
from typing import Any

from tallybox_engine.games.stats import Moves, each_change

from .playback import LoggedMove

SOON = 10  # seconds within which a change the other way is a correction, not a new event


def corrected(moves: Sequence[LoggedMove]) -> Moves:
    """The moves as a game's stats.py takes them, with each correction joined to its slip."""
    joined: list[tuple[str, list[Any], list[Any]]] = []
    for at, move in enumerate(moves):
        if at and _corrects(move, moves[at - 1]):
            name, notes, changes = joined.pop()
            joined.append((name, notes, _net(changes + move.changes)))
        else:
            joined.append((move.name, move.notes, move.changes))
    return joined


def _corrects(move: LoggedMove, slip: LoggedMove) -> bool:
    if not (move.name == slip.name == "set" and move.seconds - slip.seconds <= SOON):
        return False
    match slip.changes, move.changes:  # a "set" changes its counter first
        case [id, field, int(start), int(wrong), *_], [_, _, _, int(right), *_]:
            return move.changes[:2] == [id, field] and (wrong - start) * (right - wrong) < 0
    return False


def _net(changes: list[Any]) -> list[Any]:
    """Each field's first and last value, if they differ."""
    ends: dict[tuple[int, str], list[Any]] = {}
    for id, field, before, after in each_change(changes):
        ends.setdefault((id, field), [id, field, before, after])[3] = after
    return [part for change in ends.values() if change[2] != change[3] for part in change]
