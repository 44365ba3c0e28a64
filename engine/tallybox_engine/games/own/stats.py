"""What the PC counts in a user's own game: where each counter ended, and the damage taken."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from ...table import Seat, Table
from .pieces import Count, Rule, rules_of

COMBATS = ("combat", "dice")


def figures(
    table: Table, moves: Sequence[tuple[str, list[Any], list[Any]]]
) -> dict[int, dict[str, int]]:
    hits = [notes[0] for name, notes, _ in moves if name == "combat" and notes[0][0] == "hit"]
    harm = [(whom, damage) for *_, damage, _, whom in hits]
    for name, notes, _ in moves:
        if name in ("dice", "throw"):  # its note ends with both losses, and both seats
            harm += zip(notes[0][-2:], notes[0][-4:-2])
    found = {}
    for seat in table.all(Seat):
        counts = [count for count in table.all(Count) if count.owner == seat.id]
        ended = Counter({"text:" + rule.name: 0 for rule in table.all(Rule) if rule.sparse})
        for count in counts:  # those kept for each opponent add up
            ended["text:" + table.get(Rule, count.rule).name] += count.value
        found[seat.number] = dict(ended)
        if any(count.rule == rules_of(table).damaged for count in counts):
            taken = [damage for whom, damage in harm if whom == seat.number]
            found[seat.number]["damage-taken"] = sum(taken)
    return found


def traits(table: Table) -> dict[str, bool]:
    """What an export says of the game as a whole."""
    rules = rules_of(table)
    shared = {count.rule for count in table.all(Count) if count.owner == rules.id}
    goals = {rule.id for rule in table.all(Rule) if rule.wins or rule.loses}
    all_shared = bool(goals) and goals <= shared and not (rules.ranked or rules.cooperative)
    return {
        "cooperative": table.root.together or all_shared,  # early logs do not always say so
        "lowest_wins": rules.order < 0,
        "recorded": rules.recorded,
        "scored": bool(rules.order) or any(count.owner != rules.id for count in table.all(Count)),
    }
