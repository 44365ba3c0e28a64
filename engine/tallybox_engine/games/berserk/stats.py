"""What the PC counts in a game of Berserk.

Life and coins are read from the changes, so up and down count like any move.
"""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from ...table import Table
from ..stats import each_change
from .cards import Hero, match_of

COMBATS = ("strike", "fight", "shot", "blow")


def figures(
    table: Table, moves: Sequence[tuple[str, list[Any], list[Any]]]
) -> dict[int, dict[str, int]]:
    match = match_of(table)
    heroes = {hero.id: hero for hero in table.all(Hero)}
    counts = {}
    for hero in heroes.values():
        turns = (match.turn + (hero.side == match.starter)) // 2
        counts[hero.side] = Counter(turns=turns, life=hero.life, wounds=0, gained=0, spent=0)
        if match.tracked:
            counts[hero.side].update(played=0, lost=0)
    for name, _, changes in moves:
        for id, field, before, after in each_change(changes):
            if id not in heroes:
                if field == "side" and not before:
                    counts[after]["played"] += 1
                elif field == "side" and not after and name != "attach":
                    counts[before]["lost"] += 1
            elif field == "life" and name not in ("reset", "edit"):  # neither wounds nor heals
                counts[heroes[id].side]["wounds" if after < before else "gained"] += abs(
                    after - before
                )
            elif field == "ready" and name != "coins":
                counts[heroes[id].side]["spent"] += max(0, before - after)
    if match.turn == 1:  # the players entered no turns, so their coins mean nothing either
        for count in counts.values():
            del count["turns"], count["spent"]
    return {side: dict(count) for side, count in counts.items()}
