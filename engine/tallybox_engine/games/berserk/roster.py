"""Creatures entering and leaving play."""

from ...ask import Dial, Pick, Refused
from .cards import (
    FLAGS,
    HIGHEST,
    KEYWORDS,
    Card,
    Hero,
    active,
    creatures,
    hero_of,
    match_of,
    tell_apart,
)
from .turns import pay, side_dial

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...ask import Ask
    from ...table import Table

MOST_CREATURES = 16


def field_dial(field: str, value: int) -> Dial:
    if field in FLAGS:
        return Pick(field, (0, 1), value, lambda on: "yes" if on else "no")
    return Dial(field, 1 if field == "most" else 0, HIGHEST, value)


def check_room(table: "Table", side: int) -> None:
    if len(creatures(table, side)) >= MOST_CREATURES:
        raise Refused(("no-room", MOST_CREATURES))


def add(table: "Table", ask: "Ask") -> None:
    dials = [field_dial("strike", 2), Dial("life", 1, HIGHEST, 3), Dial("cost", 0, 10, 0)]
    dials += [field_dial(word, 0) for word in KEYWORDS] + [side_dial("owner", active(table))]
    values = ask.dials("move.add", dials)
    strike, life, cost = values[:3]
    hero = hero_of(table, values[-1])
    check_room(table, hero.side)
    pay(ask, hero, cost)
    card = table.add(Card, side=hero.side, strike=strike, life=life, most=life)
    card.came = match_of(table).turn
    for word, value in zip(KEYWORDS, values[3:]):
        setattr(card, word, value)
    tell_apart(table, card)
    table.note("adds", hero.name(), card.name())


def bury(table: "Table", card: Card) -> None:
    if not card.life and not isinstance(card, Hero):
        table.note(*card.whose("removed", card.name()))
        table.remove(card)
