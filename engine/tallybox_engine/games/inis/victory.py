"""The three conditions, who may claim the crown, and who gets it."""

from ...ask import Dial
from ...game import Resolver
from ...seats import together
from .island import Tribe, island_of, name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from ...ask import Ask
    from ...table import Table
    from ...words import Phrase

TARGET = 6
COUNTS = (("territories", 16), ("sanctuaries", 10), ("clans", 36))  # and the most there can be
USUAL = 4


def spend(counts: "Sequence[int]", deeds: int) -> "list[int]":
    """The deeds for each count. Paying the smallest shortfall first meets the most conditions."""
    spent = [0] * len(counts)
    for short, at in sorted((max(0, TARGET - count), at) for at, count in enumerate(counts)):
        if short <= deeds:
            spent[at] = short
            deeds -= short
    return spent


def conditions(counts: "Sequence[int]", deeds: int) -> int:
    return sum(count + spent >= TARGET for count, spent in zip(counts, spend(counts, deeds)))


def counts_of(tribe: Tribe) -> "tuple[int, int, int]":
    return tribe.lands, tribe.holy, tribe.led


def met(tribe: Tribe) -> int:
    return conditions(counts_of(tribe), tribe.deeds) if tribe.claims else 0


def sums(counts: "Sequence[int]", deeds: int) -> "Phrase":
    """Each count with the deeds spent on it, marked if it meets its condition."""
    parts: list[Phrase] = [
        ("topped", count, spent) if spent else ("met", count) if count >= TARGET else count
        for count, spent in zip(counts, spend(counts, deeds))
    ]
    return ("sums", parts[0], parts[1], parts[2])


def outlook(counts: "Sequence[int]", deeds: int) -> "list[Phrase]":
    reached = conditions(counts, deeds)
    if reached:
        return [("meets", reached), sums(counts, deeds)]
    return ["none-meets", ("falls-short", TARGET - max(counts) - deeds)]


def ask_counts(ask: "Ask", tribe: Tribe) -> None:
    """The dials start from what this player last entered."""
    deeds = tribe.deeds
    starts = counts_of(tribe) if tribe.counted else (USUAL,) * 3
    tribe.lands, tribe.holy, tribe.led = ask.dials(
        ("with-deeds", name(tribe.id), deeds),
        [Dial(key, 0, most, start) for (key, most), start in zip(COUNTS, starts)],
        lambda *counts: outlook(counts, deeds),
    )
    tribe.counted = True


def elect(table: "Table") -> "tuple[int, list[Phrase]]":
    """The winner or 0, then the reason and each pretender's sums."""
    brenn = island_of(table).brenn
    pretenders = sorted([(-met(tribe), tribe.id) for tribe in table.all(Tribe) if tribe.claims])
    if not pretenders:
        return 0, []
    most = -pretenders[0][0]
    best = [id for score, id in pretenders if -score == most]
    why: Phrase
    if not most:
        king, why = 0, ("none-meets",)
    elif len(best) == 1:
        king = best[0]
        why = ("leads", most, -pretenders[1][0]) if len(pretenders) > 1 else ("unopposed", most)
    elif brenn in best:
        king, why = brenn, ("brenn-breaks",)
    else:
        king, why = 0, ("tied", together([name(id) for id in best]))
    lines: list[Phrase] = [why]
    for _, id in pretenders:
        tribe = table.get(Tribe, id)
        lines.append(("whose", name(id), sums(counts_of(tribe), tribe.deeds)))
    return king, lines


def solve(territories: int, sanctuaries: int, clans: int, deeds: int) -> "dict[str, Any]":
    counts = [territories, sanctuaries, clans]
    return {"conditions": conditions(counts, deeds), "counts": counts, "deeds": deeds}


RESOLVER = Resolver(
    "inis",
    [(key, Dial(key, 0, most, USUAL)) for key, most in COUNTS]
    + [("deeds", Dial("deeds-held", 0, 18, 0))],
    3,
    solve,
    lambda result: outlook(result["counts"], result["deeds"]),
)
