"""Questions and checks that several moves share."""

from ...ask import Dial, Pick, Refused
from ...words import commas
from .cards import FLAGS, HIGHEST, KEYWORDS, Card, Hero, characters, creatures, hero_of, other

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...ask import Ask
    from ...table import Table
    from ...words import Phrase

SIDES = (1, 2)
MOST_CREATURES = 16


def seat(side: int) -> "Phrase":
    return ("seat", side)


def side_dial(label: str, likely: int) -> Dial:
    return Pick(label, SIDES, likely, seat)


def field_dial(field: str, value: int) -> Dial:
    if field in FLAGS:
        return Pick(field, (0, 1), value, lambda on: "yes" if on else "no")
    return Dial(field, 1 if field == "most" else 0, HIGHEST, value)


def row_of(card: Card) -> "Phrase":
    """A card's line in a list."""
    parts: list[Phrase] = [("row-tired" if card.tired else "row", card.name())]
    if card.life < card.most or isinstance(card, Hero):
        parts.append(("tag.life", card.life))
    for word in ("stun",) + KEYWORDS:
        if getattr(card, word):
            parts.append(("tag." + word, int(getattr(card, word))))
    return commas(parts)


def ask_card(
    table: "Table", ask: "Ask", title: str, side: int, heroes: bool = True, likely: int = 0
) -> Card:
    """Any character, or any creature. The list holds one side, and a last row for the other."""
    if heroes and not table.all(Card):
        both: list[Card] = list(table.all(Hero))
        return ask.piece(title, both, row_of, hero_of(table, side).id)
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
    return by_id.get(ask.choice(title, ids, lambda id: row_of(by_id[id]) if id else none, likely))


def check_room(table: "Table", side: int) -> None:
    if len(creatures(table, side)) >= MOST_CREATURES:
        raise Refused(("no-room", MOST_CREATURES))


def pay(ask: "Ask", hero: Hero, price: int) -> None:
    if price > hero.ready:
        ask.anyway(("cannot-pay", hero.name(), hero.ready))
    hero.ready = max(0, hero.ready - price)
    if price:
        hero.minted = 0
