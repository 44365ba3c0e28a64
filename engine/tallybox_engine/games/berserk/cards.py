"""Heroes and creatures: their state, their names, and who is in play."""

from ...table import Piece

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...table import Table
    from ...words import Phrase

HIGHEST = 99
MOST_COINS = MOST_PLANTED = 10
FATAL_FAILS = 3
PLANTS = ("plant1", "plant2", "plant3", "plant4")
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
    lost = 0  # what down has so taken back. The players are asked before it matters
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

    def owned(self) -> "Phrase":
        """Its name with its owner's."""
        return ("twin", self.name(), ("brief", ("seat", self.side)))

    def armour_left(self) -> int:
        return max(0, self.armour - self.dented)


class Hero(Card):
    kind = "hero"
    coins = 0
    ready = 0  # coins not spent
    minted = 0  # of `coins`, by up in this turn
    paid = 0  # what down has taken back of those
    fails = 0  # draws from an empty deck
    plant1 = plant2 = plant3 = plant4 = 0  # planted cards of each kind in its deck and hand

    def name(self) -> "Phrase":
        return ("seat", self.side)

    def whose(self, *phrase: "Phrase") -> "tuple[Phrase, ...]":
        return phrase

    def owned(self) -> "Phrase":
        return self.name()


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


def bury(table: "Table", card: Card) -> None:
    if not card.life and not isinstance(card, Hero):
        table.note(*card.whose("removed", card.name()))
        table.remove(card)


def endings(table: "Table") -> "set[tuple[int, bool]]":
    """Each loser, with whether it is for lack of life."""
    heroes = table.all(Hero)
    out_of_cards = [(hero.side, False) for hero in heroes if hero.fails >= FATAL_FAILS]
    return set(out_of_cards + [(hero.side, True) for hero in heroes if not hero.life])


def start_with(table: "Table", side: int) -> None:
    """The turn is that player's instead. In the first turn, so is its coin."""
    match, before = match_of(table), hero_of(table, active(table))
    if side != before.side:
        match.starter = other(match.starter)
        if match.turn == 1:
            for hero, by in ((before, -1), (hero_of(table, side), 1)):
                hero.coins = max(0, min(MOST_COINS, hero.coins + by))
                hero.ready = max(0, min(hero.coins, hero.ready + by))
