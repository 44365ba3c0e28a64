"""Checks the [combat] section of a game file."""

from tallybox_engine.common_moves.dice import COMPARISONS, LARGEST_POOL, MOST_SIDES, TIES

from .counter_keys import Description
from .toml_file import Section

_OF_DICE = ("sides", "compare", "hit", "armies")


def read(top: Section, names: list[str], counters: list[Description]) -> Description:
    found: Description = {}
    for combat in top.sections("combat", ("counter", "ties", "dice", *_OF_DICE)):
        found["combat"] = at = combat.choice("counter", names, 0)
        found["ties"] = TIES[combat.choice("ties", TIES, 0)]
        if "per_opponent" in counters[at]:
            raise combat.problem("counter", "is kept per opponent", "Use a [[move]] for it.")
        if "dice" in combat:
            if "shared" in counters[at]:
                fix = "Name one that each player has, since both sides can lose."
                raise combat.problem("counter", "is shared, which does not go with dice", fix)
            found["dice"] = _dice(combat)
        for key in _OF_DICE:
            if key in combat and "dice" not in combat:
                raise combat.problem(key, "needs dice", "Add them, as in dice = [3, 2].")
    return found


def _dice(combat: Section) -> Description:
    pools = combat.numbers("dice", 0, LARGEST_POOL, 2)
    if not pools[0]:
        raise combat.problem("dice", "gives the attacker none", "Write 1 or more first.")
    compare = combat.choice(
        "compare", COMPARISONS, COMPARISONS.index("hits" if "hit" in combat else "sum")
    )
    dice: Description = {"attack": pools[0], "defence": pools[-1], "compare": COMPARISONS[compare]}
    dice["sides"] = sides = combat.number("sides", 2, MOST_SIDES, 6)
    if dice["compare"] == "hits":
        dice["hit"] = combat.numbers("hit", 1, sides, 1)[0]
    elif "hit" in combat:
        raise combat.problem("hit", 'needs compare = "hits"', "Change one of the two.")
    return dice | ({"armies": True} if combat.flag("armies") else {})
