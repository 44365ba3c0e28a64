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
    """What the players never entered is left out. A tribe's id is the number of its seat."""
    counts = {seat.number: dict.fromkeys(KEYS, 0) for seat in table.all(Seat)}
    for name, notes, changes in moves:
        # From the changes, so that up and down count too.
        for id, field, before, after in each_change(changes):
            if field == "deeds" and name != "wipe":  # no other rule takes one, so down corrects
                counts[id][field] += after - before
            elif field == "claims":
                counts[id][field] += max(0, after - before)
            elif field == "exposed" and notes[0][0] == "told":
                counts[id]["fallen"] += max(0, before - after)
        for note in notes:
            for key, at in COUNTED.get(note[0], ()):
                counts[note[at][1]][key] += 1
    made = {name for name, _, _ in moves}
    unknown = [] if "clash" in made else ["clashes", "attacks", "fallen"]
    unknown += [] if "assembly" in made else ["brenn"]
    unknown += [] if made & {"clash", "wipe"} else ["wipes"]
    return {
        seat: {key: count[key] for key in KEYS if key not in unknown}
        for seat, count in counts.items()
    }
