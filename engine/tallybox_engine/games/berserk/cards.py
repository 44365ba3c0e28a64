"""Heroes and creatures: their state, their names, choosing one, and wounds."""

from ...ask import Refused
from ...seats import commas
from ...table import Piece

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ...ask import Ask
    from ...table import Table
    from ...words import Phrase

HIGHEST = 99
# Keywords are fields, and each field's name is also the key of its word.
AMOUNTS = ("armour", "regen", "poison")
FLAGS = ("vulnerable", "first", "rush", "directed", "attack_xp", "defence_xp")
KEYWORDS = AMOUNTS + FLAGS


class Match(Piece):
    kind = "match"
    turn = 0  # from 1, counting both players' turns
    starter = 0
    tracked = False  # whether the players enter their creatures


class Card(Piece):
    """A creature. A hero is one too, as far as wounds and keywords go."""

    kind = "card"
    side = 0  # its controller's seat number
    strike = 0
    life = 0  # what its wounds leave of `most`
    most = 0
    grown = 0  # of `most`, by up in this turn: down takes that back first, as a slip
    n = 0  # tells it from its side's others of the same strike and full life
    tired = False  # exhausted
    stun = False
    armour = regen = poison = 0
    vulnerable = first = rush = directed = attack_xp = defence_xp = 0
    dented = 0  # wounds that its armour has stopped this turn
    # The turns in which it last arrived, attacked and defended, so no upkeep has to clear them.
    came = struck = stood = 0

    def name(self) -> "Phrase":
        name = ("c", self.strike, self.most)
        return ("lettered", name, ("text", chr(ord("A") + self.n))) if self.n else name

    def whose(self, *phrase: "Phrase") -> "tuple[Phrase, ...]":
        """A phrase about this card, with its owner."""
        return ("twin", phrase, ("brief", ("seat", self.side)))

    def row(self) -> "Phrase":
        """Its line in a list."""
        parts: list[Phrase] = [("row-tired" if self.tired else "row", self.name())]
        if self.life < self.most or isinstance(self, Hero):
            parts.append(("tag.life", self.life))
        for word in ("stun",) + KEYWORDS:
            if getattr(self, word):
                parts.append(("tag." + word, int(getattr(self, word))))
        return commas(parts)

    def armour_left(self) -> int:
        return max(0, self.armour - self.dented)


class Hero(Card):
    kind = "hero"
    coins = 0
    ready = 0  # coins not spent
    minted = 0  # of `coins`, by up in this turn
    fails = 0  # draws from an empty deck
    plant1 = plant2 = plant3 = plant4 = 0  # planted cards of each kind in its deck and hand

    def name(self) -> "Phrase":
        return ("seat", self.side)

    def whose(self, *phrase: "Phrase") -> "tuple[Phrase, ...]":
        return phrase


def match_of(table: "Table") -> Match:
    return table.all(Match)[0]


def active(table: "Table") -> int:
    match = match_of(table)
    return match.starter if match.turn % 2 else other(match.starter)


def other(side: int) -> int:
    return 3 - side


def hero_of(table: "Table", side: int) -> Hero:
    return table.all(Hero)[side - 1]


def creatures(table: "Table", side: int) -> "list[Card]":
    return [card for card in table.all(Card) if card.side == side]


def characters(table: "Table", side: int) -> "list[Card]":
    hero: Card = hero_of(table, side)
    return [hero] + creatures(table, side)


def tell_apart(table: "Table", card: Card) -> None:
    """Call it when a card's name or side has changed. It keeps its letter if it can."""
    alike = [one for one in creatures(table, card.side) if one is not card]
    taken = [one.n for one in alike if (one.strike, one.most) == (card.strike, card.most)]
    if card.n in taken and not isinstance(card, Hero):
        card.n = min([nth for nth in range(len(taken) + 1) if nth not in taken])


def ask_card(
    table: "Table", ask: "Ask", title: str, side: int, heroes: bool = True, likely: int = 0
) -> Card:
    """Any character, or any creature. The list holds one side, and a last row for the other."""
    if heroes and not table.all(Card):
        both: list[Card] = list(table.all(Hero))
        return ask.piece(title, both, Card.row, hero_of(table, side).id)
    listed = characters if heroes else creatures
    here, there = listed(table, side), listed(table, other(side))
    if not here and not there:
        raise Refused("no-creatures")
    while True:
        if here:
            cross = ("other-side", ("seat", other(here[0].side))) if there else ""
            card = ask_among(ask, ("on-side", title, ("seat", here[0].side)), here, cross, likely)
            if card:
                return card
        here, there = there, here


def ask_among(
    ask: "Ask", title: "Phrase", cards: "list[Card]", none: "Phrase", likely: int = -1
) -> "Card | None":
    """One of these cards, or None for the last row, which says `none` and is the likely one."""
    by_id = {card.id: card for card in cards}
    ids = [card.id for card in cards] + ([0] if none else [])
    likely = 0 if likely < 0 else likely or ask.focus or ids[0]
    return by_id.get(ask.choice(title, ids, lambda id: by_id[id].row() if id else none, likely))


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
