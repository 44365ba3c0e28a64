"""Berserk: Heroes: life, coins and the upkeep, and creatures for players who want them counted."""

from ...game import Area, Counter, Game, MovesByName
from .cards import (
    AMOUNTS,
    FATAL_FAILS,
    HIGHEST,
    MOST_COINS,
    MOST_PLANTED,
    PLANTS,
    Card,
    Hero,
    Match,
    active,
    bury,
    creatures,
    endings,
    match_of,
    start_with,
    tell_apart,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...ask import Ask
    from ...game import Resolver
    from ...table import Table
    from ...words import Phrase


def play(name: str, table: "Table", ask: "Ask") -> None:
    if name in ("turn", "add"):
        from .turns import MOVES
    elif name in ("strike", "fight", "quick"):
        from .combat import MOVES
    elif name in OF_PLAYERS.split():
        from .players import MOVES
    else:
        from .effects import MOVES
    MOVES[name](table, ask)


def resolvers() -> "list[Resolver]":
    from .combat import RESOLVER

    return [RESOLVER]


OF_PLAYERS = "setup end attach take remove extort coins fail plant"
WITH_CREATURES = (
    "turn strike add spell shot fight sweep heal extra reset poison attach take quick coins fail"
    " plant extort edit state remove"
)
HEROES_ONLY = "turn quick blow spell heal extra reset poison state coins fail edit plant extort"

# A hero's numbers that take room on the table screen only while they are above zero.
OCCASIONAL = (
    [("fails", FATAL_FAILS), ("vulnerable", 1)]
    + [(word, HIGHEST) for word in AMOUNTS]
    + [(kind, MOST_PLANTED) for kind in PLANTS]
)


def life_changed(table: "Table", card: Card, before: int) -> None:
    if not (card.life or isinstance(card, Hero)):
        bury(table, card)
        return
    if card.life > before:
        grows = max(0, card.life - card.most)
    else:
        grows = -min(card.grown, before - card.life)
    card.most += grows
    card.grown += grows
    card.lost = max(0, card.lost - grows)
    tell_apart(table, card)


class Life(Counter):
    """Up heals as far as full life. Pressed again from there, it gives extra life.

    It works the rest out when asked, since 32 plain Counters would take 13 kB of a board's heap.
    """

    field, low = "life", 0
    piece: Card

    def __init__(self, card: Card) -> None:
        self.piece, self.value = card, card.life

    def _label(self) -> "Phrase":
        card = self.piece
        state = "is-stunned" if card.stun else "is-spent" if card.tired else "is-ready"
        return "life" if isinstance(card, Hero) else (state, card.name())

    def _name(self) -> "Phrase":
        card = self.piece
        return card.name() if isinstance(card, Hero) else ("twin", card.name(), ("seat", card.side))

    def _high(self) -> int:
        return self.piece.most if self.piece.life < self.piece.most else HIGHEST

    if not TYPE_CHECKING:  # to mypy these are plain fields
        label, name, high = property(_label), property(_name), property(_high)
        then = staticmethod(life_changed)


def coins_changed(table: "Table", hero: Hero, before: int) -> None:
    """Down takes back the coins that up has just added, but a larger step is a payment."""
    mints = max(0, hero.ready - hero.coins) if hero.ready > before else hero.ready - before
    if hero.minted + mints < 0:
        hero.minted = 0
    else:
        hero.coins += mints
        hero.minted += mints
        hero.paid = max(0, hero.paid - mints)


def area_of(table: "Table", hero: Hero) -> Area:
    name = hero.name()
    life = Life(hero)
    life.main = True
    coins = Counter(hero, "ready", "coins", 0, MOST_COINS)
    coins.name, coins.then, coins.pips = ("coins-of", name), coins_changed, hero.coins
    counters = [life, coins] + [Life(card) for card in creatures(table, hero.side)]
    for field, most in OCCASIONAL:
        if getattr(hero, field):
            counters.append(Counter(hero, field, field, 0, most))
            counters[-1].name = ("became", name, field)
            counters[-1].urgent = field == "fails"
    area = Area(hero, name, counters)
    area.mark = "▶" if hero.side == active(table) else "○" if hero.tired else ""
    return area


GAME = Game(
    "berserk",
    kinds=(Match, Hero, Card),
    setup=lambda table, ask: play("setup", table, ask),
    moves=MovesByName(WITH_CREATURES.split() + ["blow"], play),
    areas=lambda table: [area_of(table, hero) for hero in table.all(Hero)],
    end=lambda table, ask: play("end", table, ask),
    decided=endings,
    offered=lambda table: (WITH_CREATURES if match_of(table).tracked else HEROES_ONLY).split(),
    turn=lambda table: match_of(table).turn,
    start_with=start_with,
    resolvers=resolvers,
)
