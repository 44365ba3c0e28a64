"""The moves of every turn: the upkeep, and a creature entering play."""

from ...ask import Dial
from .cards import (
    HIGHEST,
    KEYWORDS,
    MOST_COINS,
    Card,
    Hero,
    active,
    characters,
    hero_of,
    match_of,
    tell_apart,
)
from .choices import check_room, field_dial, pay, side_dial
from .wounds import fail, heal, hurt, worst_first

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...ask import Ask
    from ...game import Move
    from ...table import Table
    from ...words import Phrase


def ask_gains(table: "Table", ask: "Ask", card: Card) -> None:
    """Up and then down count as a slip, but the same keys enter a gain that is then used up."""
    for field, taken in (("most", "lost"), ("coins", "paid")):
        amount, now = getattr(card, taken, 0), getattr(card, field, 0)
        if amount:
            setattr(card, taken, 0)
            lines: list[Phrase] = [
                "really-gained",
                ("became", field, ("from-to", now, now + amount)),
            ]
            name = card.name() if isinstance(card, Hero) else card.owned()
            if ask.report(name, lines, ("no", "yes")) == "yes":
                setattr(card, field, now + amount)
                tell_apart(table, card)


def end_turn(table: "Table", ask: "Ask") -> None:
    """The end of one turn and the start of the next, in the order of the rules.

    The report has another order: deaths, wounds and healing come before the routine.
    """
    for card in characters(table, 1) + characters(table, 2):
        ask_gains(table, ask, card)
    ending = characters(table, active(table))
    for card in ending:
        if card.regen and 0 < card.life < card.most:
            table.note("by-regen", heal(card, card.regen))

    match = match_of(table)
    match.turn += 1
    hero, cards = hero_of(table, active(table)), characters(table, active(table))
    readied = 0
    for card in cards:
        if card.stun:
            card.stun = False
            table.note(*card.whose("stun-ends", card.name()))
        elif card.tired:
            card.tired = False
            readied += 1
    routine: list[Phrase] = [("cards-ready", readied)] if readied else []
    if any(card.dented for card in ending + cards):
        routine.append("armour-back")
    for card in ending + cards:
        card.dented = card.grown = 0
    for one in table.all(Hero):
        one.minted = 0
    gained = hero.coins < MOST_COINS
    hero.ready = hero.coins = hero.coins + gained

    poisoned = [card for card in cards if card.poison and card.life]
    told = [("by-poison", hurt(table, card, card.poison)) for card in poisoned]
    events = worst_first(poisoned, told) + table.notes
    table.notes = [("begins", hero.name(), hero.coins)]
    table.notes += events
    lines = events + routine
    if len(lines) > 1:  # one line less to scroll to
        lines.append(("coins-and-card", hero.coins))
    else:
        lines += [("new-coin" if gained else "no-new-coin", hero.coins), "draw-a-card"]
    title = ("turn-title", hero.name(), (match.turn + 1) // 2)
    options = ("no-deck", "drew") if hero.fails else ("ok", "no-deck")
    if ask.report(title, lines, options) == "no-deck":
        fail(table, hero)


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


MOVES: "dict[str, Move]" = {"turn": end_turn, "add": add}
