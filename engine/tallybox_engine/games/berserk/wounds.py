"""Wounds and healing, and how they are told."""

from .cards import FATAL_FAILS, Card, Hero, active, match_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ...table import Table
    from ...words import Phrase


def wounds(strength: int, vulnerable: int, armour: int = 0) -> int:
    """Vulnerable adds its 1 before armour stops anything, and adds nothing to a blow of 0."""
    return max(0, strength + (1 if vulnerable and strength else 0) - armour)


def hurt(table: "Table", card: Card, strength: int, blow: bool = False) -> "tuple[Phrase, ...]":
    """Wound a card and say so. Armour stops only a `blow`, which is a strike or a shot."""
    dealt = wounds(strength, card.vulnerable, card.armour_left() if blow else 0)
    card.dented += wounds(strength, card.vulnerable) - dealt
    before, card.life = card.life, max(0, card.life - dealt)
    card.grown = 0
    told = card.whose("goes" if card.life else "dies", card.name(), before, card.life)
    if not card.life and not isinstance(card, Hero):
        table.remove(card)
    return told


def heal(card: Card, amount: int) -> "tuple[Phrase, ...]":
    before, card.life = card.life, min(card.most, card.life + amount)
    return card.whose("goes", card.name(), before, card.life)


def fail(table: "Table", hero: Hero) -> None:
    hero.fails = min(FATAL_FAILS, hero.fails + 1)
    table.note("failed", hero.name(), hero.fails)


def worst_first(cards: "list[Card]", lines: "Sequence[Phrase]") -> "list[Phrase]":
    """A line for each wounded card, with the deaths on top, where no scrolling hides them."""
    return [line for dead in (1, 0) for card, line in zip(cards, lines) if dead == (not card.life)]


def modifiers(card: Card, strength: int, blow: bool) -> "list[Phrase]":
    """Why the wounds differ from the strength."""
    raw = wounds(strength, card.vulnerable)
    stopped = min(raw, card.armour_left()) if blow else 0
    why: list[Phrase] = [("one-more", card.name())] if raw > strength else []
    if stopped:
        why.append(("stopped", card.name(), stopped))
    return why


def hindrance(table: "Table", card: Card) -> "Phrase":
    """Why a creature may not act now, or nothing."""
    turn = match_of(table).turn
    if card.side != active(table):
        return ("not-your-turn", ("seat", active(table)))
    if card.tired:
        return ("is-tired", card.name())
    if card.came == turn and not card.rush:
        return ("just-came", card.name())
    return ""
