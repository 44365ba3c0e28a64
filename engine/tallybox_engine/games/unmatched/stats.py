"""What the PC counts in Unmatched.

Damage is read from the changes, so it is right for players who use only up and down. The device
never asks who attacks, so damage dealt and combats won are known only between two people.
"""

import json
from collections.abc import Sequence
from typing import Any

from ...table import Seat, Table
from ..stats import each_change
from .fighters import Fighter, Side, label

BGG_ID = 274637
COMBATS = ("attack",)


def figures(
    table: Table, moves: Sequence[tuple[str, list[Any], list[Any]]]
) -> dict[int, dict[str, int]]:
    fighters = table.all(Fighter)
    seat_of = {one.id: table.get(Seat, table.get(Side, one.side).seat).number for one in fighters}
    seat_called = {json.dumps(label(table, one)): seat_of[one.id] for one in fighters}
    seats = [seat.number for seat in table.all(Seat)]
    taken, suffered, won = (dict.fromkeys(seats, 0) for _ in range(3))
    rival = dict(zip(seats, reversed(seats))) if len(seats) == 2 else {}
    for name, notes, changes in moves:
        if name == "limit":  # a correction, not a wound
            continue
        for id, field, before, after in each_change(changes):
            if field == "health" and after < before:
                taken[seat_of[id]] += before - after
                if name != "exhaust":  # which is nobody's doing
                    suffered[seat_of[id]] += before - after
        if name in COMBATS and rival:
            defender = seat_called[json.dumps(notes[0][1])]
            won[defender if notes[0][0] == "held" else rival[defender]] += 1
    counted = {seat: {"damage-taken": taken[seat]} for seat in seats}
    for seat in rival:
        counted[seat]["damage-dealt"] = suffered[rival[seat]]
        if any(won.values()):
            counted[seat]["combats-won"] = won[seat]
    return counted
