"""The exact odds of one throw of two pools of dice."""

from collections import Counter
from collections.abc import Iterator
from itertools import product
from math import comb
from typing import TYPE_CHECKING, Any

from tallybox_engine.ask import Refused
from tallybox_engine.common_moves.dice import INPUTS
from tallybox_engine.game import Resolver

if TYPE_CHECKING:
    from tallybox_engine.words import Phrase

Ways = Counter[tuple[int, int]]  # of each pair of losses: the attacker's, and the defender's


def ways(attack: int, defence: int, compare: str, ties: str, hit: int, sides: int) -> Ways:
    if compare == "pairs":
        return _in_pairs(attack, defence, ties, sides)
    worth = [face if compare == "sum" else int(face >= hit) for face in range(1, sides + 1)]
    found: Ways = Counter()
    for (ours, many), (theirs, times) in product(_totals(attack, worth), _totals(defence, worth)):
        cancelled = min(ours, theirs) if compare == "sum" else 0
        found[theirs - cancelled, ours - cancelled] += many * times
    return found


def _totals(dice: int, worth: list[int]) -> Iterator[tuple[int, int]]:
    """Each total, and the number of throws that make it."""
    totals = Counter({0: 1})
    for _ in range(dice):
        before, totals = totals, Counter()
        for total, face in product(before, worth):
            totals[total + face] += before[total]
    yield from totals.items()


def _in_pairs(attack: int, defence: int, ties: str, sides: int) -> Ways:
    """Deals out the faces from the highest down. A pair is settled by the first of its dice."""
    pairs = min(attack, defence)
    states = Counter({(0, 0, 0, 0): 1})  # the dice dealt to each side, and each side's losses
    for _ in range(sides):
        before, states = states, Counter()
        for (ours, theirs, our_loss, their_loss), count in before.items():
            settled = min(pairs, max(ours, theirs))
            for us, them in product(range(ours, attack + 1), range(theirs, defence + 1)):
                won, lost = (max(0, min(pairs, dealt) - settled) for dealt in (us, them))
                tied = min(won, lost)
                lost -= tied * (ties != "defender")
                won -= tied * (ties != "attacker")
                orders = comb(attack - ours, us - ours) * comb(defence - theirs, them - theirs)
                states[us, them, our_loss + lost, their_loss + won] += count * orders
    return Counter({key[2:]: n for key, n in states.items() if key[:2] == (attack, defence)})


def _solve(**rule: Any) -> dict[str, Any]:
    if rule["compare"] == "hits" and rule["hit"] > rule["sides"]:
        raise Refused("no-such-face")
    found = ways(**rule)
    outcomes = [
        {"attacker_loses": ours, "defender_loses": theirs, "ways": found[ours, theirs]}
        for ours, theirs in sorted(found, key=lambda losses: (losses[0] - losses[1], losses))
    ]
    return {"throws": found.total(), "outcomes": outcomes}


def _tell(result: dict[str, Any]) -> "list[Phrase]":
    throws = result["throws"]
    return [
        ("odds", *one.values(), throws, ("text", f"{one['ways'] / throws:.2%}"))
        for one in result["outcomes"]
    ]


RESOLVER = Resolver("dice", INPUTS, 2, _solve, _tell)
