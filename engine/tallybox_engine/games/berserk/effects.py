"""What cards do to a character besides striking it: wounds, healing and keywords."""

from ...ask import Refused
from .cards import (
    AMOUNTS,
    FLAGS,
    HIGHEST,
    KEYWORDS,
    Card,
    Hero,
    active,
    bury,
    creatures,
    other,
    tell_apart,
)
from .choices import ask_among, ask_card, field_dial
from .wounds import heal, hindrance, hurt, modifiers, wounds

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ...ask import Ask
    from ...game import Move
    from ...table import Table
    from ...words import Phrase


MOST_LINES = 12  # of a report on many creatures, which then sums up: a line takes 400 bytes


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
    dead: list[Phrase] = []
    wounded: list[Phrase] = []
    for card in cards:
        told = hurt(table, card, strength)
        lines = wounded if card.life else dead
        lines += [told][: MOST_LINES - len(lines)]
    table.note("swept", strength, len(cards), sum(not card.life for card in cards))
    lines = (dead + wounded)[:MOST_LINES]
    ask.report("move.sweep", lines + table.notes if cards[MOST_LINES:] else lines, ("ok",))


def edit(table: "Table", ask: "Ask") -> None:
    """Correct any number. A keyword given again replaces the old one: it never adds up."""
    card = ask_card(table, ask, "which-card", active(table))
    fields: Sequence[str] = ("strike",) + KEYWORDS + ("most",)
    if isinstance(card, Hero):
        fields = AMOUNTS + ("vulnerable", "most")
    name, most, wounded = card.name(), card.most, card.most - card.life
    values = ask.dials(name, [field_dial(field, getattr(card, field)) for field in fields])
    for field, value in zip(fields, values):
        if value != getattr(card, field):
            setattr(card, field, value)
            shown = ("yes" if value else "no") if field in FLAGS else value
            table.note(*card.whose("given", name, field, shown))
    if not table.notes:
        raise Refused()
    card.life, card.grown = max(0, card.most - wounded), 0
    if card.most != most:
        card.lost = 0
    tell_apart(table, card)
    bury(table, card)


def mend(table: "Table", ask: "Ask") -> None:
    card = ask_card(table, ask, "which-card", active(table))
    if card.lost:
        from .turns import ask_gains

        ask_gains(table, ask, card)
    life, most = card.life, card.most
    if life == most:
        raise Refused("no-wounds")
    amount = ask.number(
        ("heal-of", card.name()), 1, HIGHEST, 2, lambda n: [("life-of", min(most, life + n), most)]
    )
    table.note("healed", heal(card, amount))


def extra(table: "Table", ask: "Ask") -> None:
    card = ask_card(table, ask, "which-card", active(table))
    name, life, most = card.name(), card.life, card.most
    if most == HIGHEST:
        raise Refused("not-allowed")
    amount = ask.number(
        ("extra-of", name), 1, HIGHEST - most, 1, lambda n: [("life-of", life + n, most + n)]
    )
    card.life, card.most = life + amount, most + amount
    tell_apart(table, card)
    table.note(*card.whose("extra", name, amount, card.life, card.most))


def reset(table: "Table", ask: "Ask") -> None:
    card = ask_card(table, ask, "which-card", other(active(table)))
    name = card.name()
    life = ask.number(("reset-of", name), 1, HIGHEST, card.most, lambda _: ["wounds-go"])
    card.life = card.most = life
    card.grown = card.lost = 0
    tell_apart(table, card)
    table.note(*card.whose("life-set", name, life))


def poison(table: "Table", ask: "Ask") -> None:
    """New poison replaces the old. Only a poisoned card can have it strengthened."""
    card = ask_card(table, ask, "target", other(active(table)))
    name, old = card.name(), card.poison
    ways = ("poison-anew", "strengthen") if 0 < old < HIGHEST else ("poison-anew",)
    way = ask.choice(("given", name, "poison", old), ways)
    base = old if way == "strengthen" else 0
    card.poison = base + ask.number(
        way, 1, HIGHEST - base, 1, lambda n: [("goes", name, old, base + n)]
    )
    table.note(*card.whose("given", name, "poison", card.poison))


def turn_card(table: "Table", ask: "Ask") -> None:
    card = ask_card(table, ask, "which-card", active(table))
    ways = ["readied" if card.tired else "tired", "unstunned" if card.stun else "stunned"]
    way = ask.choice(card.name(), ways + ["prepared"], lambda way: "do." + way)
    if way == "unstunned":
        card.stun = False
    else:
        card.tired = way in ("tired", "stunned")
        card.stun |= way == "stunned"
    if way == "prepared":
        card.struck = 0
    table.note("did." + way, card.owned())


MOVES: "dict[str, Move]" = {
    "shot": blow,
    "blow": blow,
    "spell": spell,
    "sweep": sweep,
    "heal": mend,
    "extra": extra,
    "reset": reset,
    "poison": poison,
    "edit": edit,
    "state": turn_card,
}
