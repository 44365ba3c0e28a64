"""A throw of two pools of dice, and what each side loses by it. It needs no game.

Its `rule` has a value for each of INPUTS. The attacker is side 0, and the defender side 1.
"""

from ..ask import Dial, Pick

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence
    from typing import Any

    from ..ask import Ask
    from ..words import Phrase

LARGEST_POOL, MOST_SIDES = 10, 20
COMPARISONS, TIES = ("pairs", "sum", "hits"), ("defender", "attacker", "nobody")
INPUTS = (
    ("attack", Dial("attack-dice", 1, LARGEST_POOL, 3)),
    ("defence", Dial("defence-dice", 0, LARGEST_POOL, 2)),
    ("compare", Pick("compare-by", COMPARISONS, "pairs", lambda one: "compare." + one)),
    ("ties", Pick("ties-go-to", TIES, "defender", lambda one: "ties." + one)),
    ("hit", Dial("hit-at", 1, MOST_SIDES, 4)),
    ("sides", Dial("sides-of-a-die", 2, MOST_SIDES, 6)),
)


def losses(rule: "Mapping[str, Any]", attack: "list[int]", defence: "list[int]") -> "list[int]":
    """Each side's, from its dice with the highest first."""
    if rule["compare"] == "hits":
        return [sum([die >= rule["hit"] for die in dice]) for dice in (defence, attack)]
    if rule["compare"] == "sum":
        lead = sum(attack) - sum(defence)
        return [max(0, -lead), max(0, lead)]
    leads = [one - other for one, other in zip(attack, defence)]
    tied = leads.count(0)
    return [
        sum([lead < 0 for lead in leads]) + tied * (rule["ties"] == "defender"),
        sum([lead > 0 for lead in leads]) + tied * (rule["ties"] == "attacker"),
    ]


def throw(
    ask: "Ask",
    rule: "Mapping[str, Any]",
    names: "Sequence[Phrase]",
    left: "Sequence[int]",
    nth: int,
) -> "tuple[list[int], list[Phrase], bool]":
    """Shows the `nth` throw, given what each side has `left` to lose. With the rule's `armies`,
    a side throws no more dice than that. Returns the losses, the dice, and whether to go on."""
    pools = []
    for most, has in zip((rule["attack"], rule["defence"]), left):
        count = min(most, has) if rule["armies"] else most
        pools.append(sorted([ask.roll(rule["sides"]) for _ in range(count)], reverse=True))
    lost = [min(loss, has) for loss, has in zip(losses(rule, pools[0], pools[1]), left)]
    after = [has - loss for has, loss in zip(left, lost)]
    dice: list[Phrase] = [("text", ", ".join(map(str, pool)) or "-") for pool in pools]
    lines = [("threw", ("brief", names[at]), dice[at], lost[at]) for at in (0, 1)]
    options = ["apply", "throw-again"] if all(after) else ["apply"]
    if rule["armies"] or nth > 1:
        options.reverse()
    title = ("battle-throw", names[0], names[1], nth)
    return lost, dice, ask.report(title, lines, options, after) != "apply"
