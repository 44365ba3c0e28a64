"""An attack card against a defence card, or none.

Players enter each card's value with its boosts and effects. Only Alice's bonus is added here.
"""

from ...ask import Dial
from ...game import Resolver
from .fighters import (
    BIG,
    SMALL,
    Fighter,
    Side,
    has_size,
    label,
    note_defeat,
    second_life,
    standing,
    team_of,
)
from .turns import attacking, count_attack, on_turn, turn_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ...ask import Ask
    from ...table import Table
    from ...words import Phrase

BIG_BONUS, SMALL_BONUS = 2, 1
HIGHEST = 99


def fight(attack: int, defence: "int | None", health: int) -> "dict[str, Any]":
    damage = max(0, attack - (defence or 0))
    return {
        "damage": damage,
        "health": max(0, health - damage),
        "winner": "attacker" if damage else "defender",
    }


def attack(table: "Table", ask: "Ask") -> None:
    fighters = standing(table)
    target = ask_target(table, ask, fighters)
    enemies = [one for one in fighters if team_of(table, one) != team_of(table, target)]
    side = attacking(table, team_of(table, target))
    alice = big_attacker(table, ask, enemies, side)
    big = BIG_BONUS if alice else 0
    small = SMALL_BONUS if has_size(table, target, SMALL) else 0
    name, before = label(table, target), target.health

    def resolve(card: int, shield: "int | None") -> "tuple[int, int]":
        """The damage, and the health left. Damage to one of a group never reaches the others."""
        others = before - 1 if target.group else 0
        result = fight(card + big, None if shield is None else shield + small, before - others)
        return result["damage"], result["health"] + others

    def preview(card: int, shield: "int | None") -> "list[Phrase]":
        damage, left = resolve(card, shield)
        if not damage:
            return [("no-damage", left), "defender-wins"]
        if target.group:
            return [("group-damage", damage, left), "attacker-wins"]
        key = "damage" if left or second_life(target) else "deadly-damage"
        return [(key, damage, before, left), "attacker-wins"]

    card, shield = ask.dials(
        ("attacks", label(table, alice), name) if alice else ("attack-on", name),
        [
            Dial("attack", 0, HIGHEST, 3, bonus=big),
            Dial("defence", 0, HIGHEST, 2, blank="no-card", bonus=small),
        ],
        preview,
    )
    damage, target.health = resolve(card, shield)
    attacked = ("big-card", card, big) if big else card
    defended = "no-card" if shield is None else ("small-card", shield, small) if small else shield
    if damage:
        key = "felled" if target.group else "hit"
        table.note(key, name, attacked, defended, damage, target.health)
    else:
        table.note("held", name, attacked, defended)
    note_defeat(table, target, before)
    count_attack(table, side)


def ask_target(table: "Table", ask: "Ask", fighters: "list[Fighter]") -> Fighter:
    """The fighter under the cursor. From the actions, the list opens on the first enemy."""
    turn, likely = turn_of(table), 0
    if turn and ask.focus == turn.id:
        team = table.get(Side, on_turn(table)).team
        likely = ([one.id for one in fighters if team_of(table, one) != team] + [0])[0]
    return ask.piece("attack-whom", fighters, lambda one: label(table, one), likely, not likely)


def big_attacker(
    table: "Table", ask: "Ask", enemies: "list[Fighter]", side: int
) -> "Fighter | None":
    """Big Alice, if she attacks. Any other attacker changes nothing, so nobody is asked which."""
    big = [one.id for one in enemies if has_size(table, one, BIG)]
    if not big:
        return None
    others = [one for one in enemies if one.id not in big]

    def option(id: int) -> "Phrase":
        if id:
            return ("big-option", label(table, table.get(Fighter, id)), BIG_BONUS)
        return label(table, others[0]) if len(others) == 1 else "someone-else"

    likely = 0 if len(others) > 1 else big[0]
    if side:
        likely = ([one.id for one in enemies if one.id in big and one.side == side] + [0])[0]
    id = ask.choice("who-attacks", big + [0] if others else big, option, likely)
    return table.get(Fighter, id) if id else None


RESOLVER = Resolver(
    "unmatched",
    (
        ("attack", Dial("attack", 0, HIGHEST, 3)),
        ("defence", Dial("defence", 0, HIGHEST, 2, blank="no-card")),
        ("health", Dial("health", 0, HIGHEST, 16)),
    ),
    3,
    fight,
    lambda result: [("resolved", result["damage"], result["health"]), result["winner"] + "-wins"],
)
