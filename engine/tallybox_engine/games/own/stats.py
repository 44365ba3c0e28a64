"""What the PC counts in a user's own game: where each counter ended, and the damage taken."""

from collections.abc import Sequence
from typing import Any

from ...table import Seat, Table
from .pieces import Count, Rule, rules_of

COMBATS = ("combat",)


def figures(
    table: Table, moves: Sequence[tuple[str, list[Any], list[Any]]]
) -> dict[int, dict[str, int]]:
    hits = [notes[0] for name, notes, _ in moves if name == "combat" and notes[0][0] == "hit"]
    found = {}
    for seat in table.all(Seat):
        counts = [count for count in table.all(Count) if count.owner == seat.id]
        found[seat.number] = {"text:" + table.get(Rule, one.rule).name: one.value for one in counts}
        if any(count.rule == rules_of(table).damaged for count in counts):
            taken = [damage for *_, damage, _, whom in hits if whom == seat.number]
            found[seat.number]["damage-taken"] = sum(taken)
    return found
