"""What the PC counts in a game of Bohnaparte. What the players never entered is left out."""

from collections.abc import Sequence
from typing import Any

from ...table import Seat, Table
from ..stats import each_change
from .realm import war_of

COMBATS = ("battle", "retry", "another")
KEYS = ("earned", "harvests", "attacks", "taken", "repelled", "lost", "fortresses")


def figures(table: Table, moves: Sequence[Any]) -> dict[int, dict[str, int]]:
    counts = {seat.number: dict.fromkeys(KEYS, 0) for seat in table.all(Seat)}
    for name, notes, changes in moves:
        # From the changes, so that coins added with up count too. A prince's id is the seat.
        for id, field, before, after in each_change(changes):
            if field == "coins":
                counts[id]["earned"] += max(0, after - before)
        key, *values = notes[0]
        if name in COMBATS:
            attacker, _, defender = values[:3]
            counts[attacker[1]]["attacks"] += 1
            counts[attacker[1]]["taken"] += key == "took"
            if defender != "nobody":
                counts[defender[1]]["lost" if key == "took" else "repelled"] += 1
        elif name in ("harvest", "fortress"):
            counts[values[0][1]]["harvests" if name == "harvest" else "fortresses"] += 1
    war, made = war_of(table), {name for name, _, _ in moves}
    unknown = [] if war.purse else ["earned"]
    unknown += [] if "harvest" in made else ["harvests"]
    unknown += [] if "battle" in made else ["attacks", "taken", "repelled", "lost"]
    unknown += [] if war.forts and made & {"battle", "fortress"} else ["fortresses"]
    return {
        seat: {key: count[key] for key in KEYS if key not in unknown}
        for seat, count in counts.items()
    }
