"""What the PC counts in a game of Tenno."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from ...table import Table
from ..stats import each_change
from .clans import Clan

COMBATS = ("bout",)


def figures(
    table: Table, moves: Sequence[tuple[str, list[Any], list[Any]]]
) -> dict[int, dict[str, int]]:
    """What the bouts would tell is left out unless they explain every loss and every point."""
    clans = table.all(Clan)
    none = dict.fromkeys(("attacks", "attacks-won", "defences", "defences-won", "prisoners"), 0)
    counts = {clan.seat: Counter(none) for clan in clans}
    recounted = False
    for name, notes, changes in moves:
        key, *values = notes[0]
        if key in ("took", "held", "caught", "tied"):
            attacker, defender = counts[values[0][1]], counts[values[2][1]]
            attacker.update({"attacks": 1, "attacks-won": int(key == "took")})
            defender.update({"defences": 1, "defences-won": int(key in ("held", "caught"))})
            attacker["prisoners"] += key == "took"
            defender["prisoners"] += key == "caught"
        recounted |= name != "bout" and any(
            field == "pts" for _, field, _, _ in each_change(changes)
        )
    lost = any(clan.lost for clan in clans)
    followed = lost and not recounted and all(clan.known() for clan in clans)
    return {
        clan.seat: {"points": clan.pts}
        | ({"losses": clan.lost} if lost else {})
        | (dict(counts[clan.seat]) if followed else {})
        for clan in clans
    }
