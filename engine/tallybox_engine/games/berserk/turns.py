"""The course of a game: setup, the upkeep between turns, coins, decks and the end."""

from ...ask import Dial, Pick
from .cards import Hero, active, characters, heal, hero_of, hurt, match_of, worst_first

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...ask import Ask
    from ...table import Table
    from ...words import Phrase

MOST_COINS = MOST_PLANTED = 10
FATAL_FAILS = 3
PLANTS = ("plant1", "plant2", "plant3", "plant4")
SIDES = (1, 2)


def seat(side: int) -> "Phrase":
    return ("seat", side)


def side_dial(label: str, likely: int) -> Dial:
    return Pick(label, SIDES, likely, seat)


def end_turn(table: "Table", ask: "Ask") -> None:
    """The end of one turn and the start of the next, in the order of the rules.

    The report has another order: deaths, wounds and healing come before the routine.
    """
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
            table.note("stun-ends", card.name())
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


def fail(table: "Table", hero: Hero) -> None:
    hero.fails = min(FATAL_FAILS, hero.fails + 1)
    table.note("failed", hero.name(), hero.fails)


def pay(ask: "Ask", hero: Hero, price: int) -> None:
    if price > hero.ready:
        ask.anyway(("cannot-pay", hero.name(), hero.ready))
    hero.ready = max(0, hero.ready - price)
    if price:
        hero.minted = 0


def losers(table: "Table") -> "list[int]":
    return [hero.side for hero in table.all(Hero) if not hero.life or hero.fails >= FATAL_FAILS]
