"""Wounds by anything but a strike: fights, shots and spells."""

from ....ask import Refused
from ..cards import (
    HIGHEST,
    Card,
    active,
    ask_among,
    ask_card,
    creatures,
    hurt,
    other,
    worst_first,
    wounds,
)
from .combat import exchange, hindrance, modifiers

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ....ask import Ask
    from ....game import Move
    from ....table import Table
    from ....words import Phrase


def fight(table: "Table", ask: "Ask") -> None:
    """Both hit as if ready, and the creature keeps its own attack."""
    attacker = ask_card(table, ask, "fighter", active(table), False)
    foes = creatures(table, other(attacker.side))
    if not foes:
        raise Refused("no-foes")
    target = ask.piece("target", foes, Card.row)
    title = ("fights", attacker.name(), target.name())
    lines = exchange(table, attacker, target, False)
    options = ("ok", "and-exhaust") if attacker.life and not attacker.tired else ("ok",)
    if ask.report(title, lines, options) != "ok":
        attacker.tired = True
    table.notes.insert(0, title)


def ask_strength(ask: "Ask", title: "Phrase", card: Card, blow: bool) -> int:
    before, vulnerable, armour = card.life, card.vulnerable, card.armour_left() if blow else 0

    def preview(strength: int) -> "list[Phrase]":
        left = max(0, before - wounds(strength, vulnerable, armour))
        life: Phrase = ("life-to" if left else "life-to-death", before, left)
        return [life] + modifiers(card, strength, blow)[-1:]

    return ask.number(title, 1, HIGHEST, 2, preview)


def blow(table: "Table", ask: "Ask") -> None:
    """A shot, or any blow from a creature that was not entered."""
    card = ask_card(table, ask, "target", other(active(table)))
    strength = ask_strength(ask, ("blow-at", card.name()), card, True)
    able = [one for one in creatures(table, other(card.side)) if not hindrance(table, one)]
    shooter = ask_among(ask, "who-shot", able, "nobody-tires")
    if shooter:
        shooter.tired = True
    table.note("blown", hurt(table, card, strength, True))


def spell(table: "Table", ask: "Ask") -> None:
    """Wounds that armour does not stop: spells, abilities and Thirst."""
    card = ask_card(table, ask, "target", other(active(table)))
    strength = ask_strength(ask, ("wounds-to", card.name()), card, False)
    table.note("wounded", hurt(table, card, strength))


def sweep(table: "Table", ask: "Ask") -> None:
    """The same wounds to every creature of one side or of both."""
    foe = other(active(table))
    sides = [side for side in (foe, other(foe)) if creatures(table, side)]
    if not sides:
        raise Refused("no-creatures")
    side = ask.choice(
        "whose-creatures",
        sides + [0] if len(sides) > 1 else sides,
        lambda side: ("seat", side) if side else "both-sides",
    )
    strength = ask.number("wounds-each", 1, HIGHEST, 1)
    cards = creatures(table, side) if side else table.all(Card)
    lines = worst_first(cards, [hurt(table, card, strength) for card in cards])
    table.note("swept", strength, len(cards), sum(not card.life for card in cards))
    ask.report("move.sweep", lines, ("ok",))


MOVES: "dict[str, Move]" = {
    "fight": fight,
    "shot": blow,
    "blow": blow,
    "spell": spell,
    "sweep": sweep,
}
