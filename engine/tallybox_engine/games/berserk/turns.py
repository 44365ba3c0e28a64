"""The course of a game: setup, the upkeep between turns, coins, decks and the end."""

from ...ask import Dial, Pick, Refused
from ...ending import ask_winner, crown
from ...table import Seat
from .cards import HIGHEST, Hero, Match, active, characters, heal, hero_of, hurt, match_of, other

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...ask import Ask
    from ...table import Table
    from ...words import Phrase

USUAL_LIFE = 26
MOST_COINS = MOST_PLANTED = 10
FATAL_FAILS = 3
PLANTS = ("plant1", "plant2", "plant3", "plant4")
SIDES = (1, 2)


def seat(side: int) -> "Phrase":
    return ("seat", side)


def side_dial(label: str, likely: int) -> Dial:
    return Pick(label, SIDES, likely, seat)


def setup(table: "Table", ask: "Ask") -> None:
    for side in SIDES:
        table.add(Seat, number=side)
    last = ask.last.get("lives", (USUAL_LIFE, USUAL_LIFE))
    dials = [Dial(seat(side), 1, HIGHEST, last[side - 1]) for side in SIDES]
    lives = ask.kept["lives"] = ask.dials("hero-life", dials)
    tracked = ask.choice("what-to-track", ("heroes-only", "creatures-too"), keep="track")
    starter = ask.choice("who-starts", (1, 2, 0), lambda side: seat(side) if side else "draw-lots")
    if not starter:
        chooser = ask.roll(2)
        choice = ask.choice(("picks-starter", seat(chooser)), ("go-first", "go-second"))
        starter = chooser if choice == "go-first" else other(chooser)
    for side, life in zip(SIDES, lives):
        coins = int(side == starter)  # the first turn has begun
        table.add(Hero, side=side, life=life, most=life, coins=coins, ready=coins)
    table.add(Match, turn=1, starter=starter, tracked=tracked == "creatures-too")


def end_turn(table: "Table", ask: "Ask") -> None:
    """The end of one turn and the start of the next, in the order of the rules."""
    lines: list[Phrase] = []

    def tell(*phrase: "Phrase") -> None:
        lines.append(phrase)
        table.note(*phrase)

    ending = characters(table, active(table))
    for card in ending:
        if card.regen and 0 < card.life < card.most:
            tell("by-regen", heal(card, card.regen))

    match = match_of(table)
    match.turn += 1
    hero, cards = hero_of(table, active(table)), characters(table, active(table))
    readied = 0
    for card in cards:
        if card.stun:
            card.stun = False
            tell("stun-ends", card.name())
        elif card.tired:
            card.tired = False
            readied += 1
    if readied:
        lines.append(("cards-ready", readied))
    dented = [card for card in ending + cards if card.dented]
    for card in dented:
        card.dented = 0
    if dented:
        lines.append("armour-back")

    gained = hero.coins < MOST_COINS
    hero.ready = hero.coins = hero.coins + gained
    if len(lines) > 1:  # one line less, so that poison stays in sight
        lines.append(("coins-and-card", hero.coins))
    else:
        lines += [("new-coin" if gained else "no-new-coin", hero.coins), "draw-a-card"]
    for card in cards:
        if card.poison and card.life:
            tell("by-poison", hurt(table, card, card.poison))

    table.notes.insert(0, ("begins", hero.name(), hero.coins))
    title = ("turn-title", hero.name(), (match.turn + 1) // 2)
    options = ("no-deck", "drew") if hero.fails else ("ok", "no-deck")
    if ask.report(title, lines, options) == "no-deck":
        fail(table, hero)


def fail(table: "Table", hero: Hero) -> None:
    hero.fails = min(FATAL_FAILS, hero.fails + 1)
    table.note("failed", hero.name(), hero.fails)


def ask_hero(table: "Table", ask: "Ask", title: str, likely: int) -> Hero:
    return hero_of(table, ask.choice(title, SIDES, seat, likely))


def failed_draw(table: "Table", ask: "Ask") -> None:
    """A draw that a card called for. The turn's own draw is part of the upkeep."""
    fail(table, ask_hero(table, ask, "whose-deck", active(table)))


def pay(ask: "Ask", hero: Hero, price: int) -> None:
    if price > hero.ready:
        ask.anyway(("cannot-pay", hero.name(), hero.ready))
    hero.ready = max(0, hero.ready - price)


def coins(table: "Table", ask: "Ask") -> None:
    """Up and down cannot take a coin away for good, or add a spent one."""
    hero = ask_hero(table, ask, "whose-coins", active(table))
    dials = [Dial("in-all", 0, MOST_COINS, hero.coins), Dial("unspent", 0, MOST_COINS, hero.ready)]
    hero.coins, ready = ask.dials(("coins-of", hero.name()), dials)
    hero.ready = min(ready, hero.coins)
    if not table.changes:
        raise Refused()
    table.note("coins-set", hero.name(), hero.ready, hero.coins)


def plant(table: "Table", ask: "Ask") -> None:
    hero = ask_hero(table, ask, "into-whose", other(active(table)))
    counts = {kind: getattr(hero, kind) for kind in PLANTS}
    kind = ask.choice("which-plant", PLANTS, lambda kind: ("became", kind, counts[kind]))
    old = counts[kind]
    count = ask.number(
        ("became", hero.name(), kind), 0, MOST_PLANTED, old + 1, lambda n: [("held-now", old, n)]
    )
    if count == old:
        raise Refused("plant-limit") if old == MOST_PLANTED else Refused()
    setattr(hero, kind, count)
    table.note("given", hero.name(), kind, count)


def losers(table: "Table") -> "list[int]":
    return [hero.side for hero in table.all(Hero) if not hero.life or hero.fails >= FATAL_FAILS]


def end(table: "Table", ask: "Ask") -> None:
    """The players confirm it, since a card may say otherwise."""
    lost = losers(table)
    title: Phrase = "both-fall" if lost else "who-won"
    if len(lost) == 1:
        title = ("out-of-cards" if hero_of(table, lost[0]).life else "hero-falls", seat(lost[0]))
    standing = [side for side in SIDES if side not in lost]
    winner = ask_winner(ask, title, SIDES, lambda side: ("wins", seat(side)), standing, "a-draw")
    crown(table, [hero.life for hero in table.all(Hero)], [winner] if winner else [])
