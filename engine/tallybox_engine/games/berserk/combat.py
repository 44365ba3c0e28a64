"""A creature's strike, and a fight between two."""

from ...ask import Dial, Refused, flag
from ...game import Resolver
from .cards import HIGHEST, Card, Hero, active, characters, creatures, match_of, other
from .choices import ask_card, row_of
from .wounds import hindrance, hurt, modifiers, worst_first, wounds

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ...ask import Ask
    from ...game import Move
    from ...table import Table
    from ...words import Phrase


def trade(
    attack: int,
    attack_life: int,
    defence: int,
    defence_life: int,
    exhausted: bool = False,
    attack_first: int = 0,
    defence_first: int = 0,
    attack_armour: int = 0,
    defence_armour: int = 0,
    attack_vulnerable: int = 0,
    defence_vulnerable: int = 0,
) -> "dict[str, Any]":
    """The life that each has left, and whether each got to hit."""
    attacker_left = max(0, attack_life - wounds(defence, attack_vulnerable, attack_armour))
    defender_left = max(0, defence_life - wounds(attack, defence_vulnerable, defence_armour))
    replies = not exhausted and not (attack_first and not defence_first and not defender_left)
    hits = not (replies and defence_first and not attack_first and not attacker_left)
    return {
        "attack_life": attacker_left if replies else attack_life,
        "defence_life": defender_left if hits else defence_life,
        "attack_hits": hits,
        "defence_hits": replies,
    }


def exchange(table: "Table", attacker: Card, target: Card, exhausted: bool) -> "list[Phrase]":
    """Deal both blows and note them. Returns the result and its reasons."""
    attack, defence = attacker.strike, target.strike
    result = trade(
        attack,
        attacker.life,
        defence,
        target.life,
        exhausted,
        attacker.first,
        target.first,
        attacker.armour_left(),
        target.armour_left(),
        attacker.vulnerable,
        target.vulnerable,
    )
    lines: list[Phrase] = []
    why: list[Phrase] = []
    wounded = []
    for card, strength, lands in (
        (target, attack, result["attack_hits"]),
        (attacker, defence, result["defence_hits"]),
    ):
        if lands:
            why += modifiers(card, strength, True)
            lines.append(hurt(table, card, strength, True))
            table.notes.append(lines[-1])
            wounded.append(card)
        elif not exhausted:
            why.append("struck-first")
        elif not isinstance(target, Hero):
            why.append("no-reply")
    return worst_first(wounded, lines) + why


def strike(table: "Table", ask: "Ask") -> None:
    """A defender takes the target's place, so only who takes the blow is asked."""
    turn, side = match_of(table).turn, active(table)
    able = [c.id for c in creatures(table, side) if c.struck != turn and not hindrance(table, c)]
    likely = able[0] if able and ask.focus not in able else 0
    attacker = ask_card(table, ask, "attacker", side, False, likely)
    if attacker.id not in able:
        ask.anyway(hindrance(table, attacker) or ("has-struck", attacker.name()))
    title = "target" if attacker.directed else "target-or-defender"
    target = ask.piece(title, characters(table, other(attacker.side)), row_of)
    names, owned = (attacker.name(), target.name()), (attacker.owned(), target.owned())
    passive = target.tired or isinstance(target, Hero)
    may_defend = not (passive or attacker.directed or target.stood == turn)
    lines = exchange(table, attacker, target, passive)
    if attacker.life:
        attacker.struck = turn
        attacker.tired |= not attacker.attack_xp
    options = ("direct", "defends") if may_defend and target.life else ("ok",)
    defends = ask.report(("pending", ("strikes",) + names), lines, options) == "defends"
    if defends:
        target.stood = turn
        target.tired = not target.defence_xp
    table.notes.insert(0, ("blocked" if defends else "strikes",) + owned)


def fight(table: "Table", ask: "Ask") -> None:
    """Both hit as if ready, and the creature keeps its own attack."""
    attacker = ask_card(table, ask, "fighter", active(table), False)
    foes = creatures(table, other(attacker.side))
    if not foes:
        raise Refused("no-foes")
    target = ask.piece("target", foes, row_of)
    title = ("fights", attacker.name(), target.name())
    lines = exchange(table, attacker, target, False)
    options = ("ok", "and-exhaust") if attacker.life and not attacker.tired else ("ok",)
    if ask.report(title, lines, options) != "ok":
        attacker.tired = True
    table.notes.insert(0, ("fights", attacker.owned(), target.owned()))


def tell(result: "dict[str, Any]") -> "list[Phrase]":
    lives = ("the-attacker", result["attack_life"]), ("target", result["defence_life"])
    return [("keeps" if life else "falls", who, life) for who, life in lives]


RESOLVER = Resolver(
    "berserk",
    [
        (str(dial.label), dial)
        for dial in (
            Dial("attack", 0, HIGHEST, 3),
            Dial("attack_life", 1, HIGHEST, 3),
            Dial("defence", 0, HIGHEST, 2),
            Dial("defence_life", 1, HIGHEST, 3),
            flag("exhausted"),
            flag("attack_first"),
            flag("defence_first"),
            Dial("attack_armour", 0, HIGHEST, 0),
            Dial("defence_armour", 0, HIGHEST, 0),
            flag("attack_vulnerable"),
            flag("defence_vulnerable"),
        )
    ],
    4,
    trade,
    tell,
)


def quick(table: "Table", ask: "Ask") -> None:
    """A strike between two creatures that were never entered. It leaves the game as it is."""
    dials = [dial for _, dial in RESOLVER.inputs]
    ask.dials("move.quick", dials, lambda *values: tell(trade(*values)))
    raise Refused()


MOVES: "dict[str, Move]" = {"strike": strike, "fight": fight, "quick": quick}
