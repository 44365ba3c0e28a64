"""What the PC counts in a game of Inis."""

from collections.abc import Sequence
from typing import Any

from ...table import Seat, Table
from ..stats import each_change

BGG_ID = 155821
COMBATS = ("clash",)
KEYS = ("deeds", "claims", "brenn", "clashes", "attacks", "fallen", "wipes")
# What each note counts, and which of its values names the player.
COUNTED = {
    "assembled": (("brenn", 2),),
    "clashed": (("clashes", 1),),
    "festival-costs": (("fallen", 1),),
    "by-clan": (("attacks", 1), ("fallen", 2)),
    "by-mine": (("attacks", 1), ("fallen", 2)),
    "by-card": (("attacks", 1),),
    "by-hills": (("attacks", 1),),
    "wiped": (("wipes", 1),),
}


def figures(table: Table, moves: Sequence[Any]) -> dict[int, dict[str, int]]:
    counts = {seat.number: dict.fromkeys(KEYS, 0) for seat in table.all(Seat)}
    for _, notes, changes in moves:
        # From the changes, so that up and down count too. A tribe's id is the seat.
        for id, field, before, after in each_change(changes):
            if field in ("deeds", "claims"):
                counts[id][field] += max(0, after - before)
        for note in notes:
            for key, at in COUNTED.get(note[0], ()):
                counts[note[at][1]][key] += 1
    return counts
