"""What cards do to a character besides wounding it."""

from ....ask import Refused
from ..cards import (
    AMOUNTS,
    FLAGS,
    HIGHEST,
    KEYWORDS,
    Hero,
    active,
    ask_card,
    heal,
    other,
    tell_apart,
)
from ..roster import bury, field_dial

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ....ask import Ask
    from ....game import Move
    from ....table import Table


def edit(table: "Table", ask: "Ask") -> None:
    """Correct any number. A keyword given again replaces the old one: it never adds up."""
    card = ask_card(table, ask, "which-card", active(table))
    fields: Sequence[str] = ("strike",) + KEYWORDS + ("most",)
    if isinstance(card, Hero):
        fields = AMOUNTS + ("vulnerable", "most")
    name, wounded = card.name(), card.most - card.life
    values = ask.dials(name, [field_dial(field, getattr(card, field)) for field in fields])
    for field, value in zip(fields, values):
        if value != getattr(card, field):
            setattr(card, field, value)
            shown = ("yes" if value else "no") if field in FLAGS else value
            table.note(*card.whose("given", name, field, shown))
    if not table.notes:
        raise Refused()
    card.life, card.grown = max(0, card.most - wounded), 0
    tell_apart(table, card)
    bury(table, card)


def mend(table: "Table", ask: "Ask") -> None:
    card = ask_card(table, ask, "which-card", active(table))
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
    card.grown = 0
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
    table.note("did." + way, card.name())


MOVES: "dict[str, Move]" = {
    "heal": mend,
    "extra": extra,
    "reset": reset,
    "poison": poison,
    "edit": edit,
    "state": turn_card,
}
