"""What concerns a player and not one card: the setup, creatures, coins, the deck and the end."""

from ...ask import Dial, Refused
from ...table import Seat
from .cards import (
    FATAL_FAILS,
    HIGHEST,
    KEYWORDS,
    MOST_COINS,
    MOST_PLANTED,
    PLANTS,
    Card,
    Hero,
    Match,
    active,
    bury,
    creatures,
    hero_of,
    match_of,
    other,
    tell_apart,
)
from .choices import SIDES, ask_among, ask_card, check_room, field_dial, pay, seat, side_dial
from .wounds import fail

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...ask import Ask
    from ...game import Move
    from ...table import Table
    from ...words import Phrase


USUAL_LIFE = 26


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


def losers(table: "Table") -> "list[int]":
    return [hero.side for hero in table.all(Hero) if not hero.life or hero.fails >= FATAL_FAILS]


def end(table: "Table", ask: "Ask") -> None:
    """The players confirm it, since a card may say otherwise."""
    from ...ending import ask_winner
    from ...result import DRAW, HIGHEST_WINS, Result

    lost = losers(table)
    title: Phrase = "both-fall" if lost else "who-won"
    if len(lost) == 1:
        title = ("out-of-cards" if hero_of(table, lost[0]).life else "hero-falls", seat(lost[0]))
    standing = [side for side in SIDES if side not in lost]
    winner = ask_winner(ask, title, SIDES, lambda side: ("wins", seat(side)), standing, "a-draw")
    result = Result([hero.life for hero in table.all(Hero)], "", HIGHEST_WINS)
    result.place([winner] if winner else DRAW).put(table)


def attach(table: "Table", ask: "Ask") -> None:
    """The two become one card. The attached card's keywords count as the latest."""
    host = ask_card(table, ask, "attach-to", active(table), False)
    name = host.name()
    others = [card for card in creatures(table, host.side) if card is not host]
    part = ask_among(ask, "attach-what", others, "new-card")
    if part:
        strike, life, most = part.strike, part.life, part.most
        for word in KEYWORDS:
            setattr(host, word, getattr(part, word) or getattr(host, word))
        table.remove(part)
    else:
        dials = [field_dial("strike", 1), field_dial("life", 1)]
        strike, life = ask.dials("attach-what", dials)
        most = life
    host.strike = min(HIGHEST, host.strike + strike)
    host.life = min(HIGHEST, host.life + life)
    host.most = min(HIGHEST, host.most + most)
    tell_apart(table, host)
    table.note(*host.whose("attached", name, ("c", strike, most), host.name()))


def take(table: "Table", ask: "Ask") -> None:
    card = ask_creature(table, ask, "move.take")
    check_room(table, other(card.side))
    card.side, card.came = other(card.side), match_of(table).turn
    tell_apart(table, card)
    table.note("taken", ("seat", card.side), card.name())


def remove(table: "Table", ask: "Ask") -> None:
    card = ask_creature(table, ask, "move.remove")
    card.life = 0
    bury(table, card)


def ask_creature(table: "Table", ask: "Ask", title: str) -> Card:
    return ask_card(table, ask, title, other(active(table)), False)


def extort(table: "Table", ask: "Ask") -> None:
    """The waiting player pays, and the card that made the demand loses its abilities."""

    def preview(price: int, side: int) -> "list[Phrase]":
        ready = hero_of(table, side).ready
        return [("coins-to", ready, ready - price) if price <= ready else ("coins-short", ready)]

    dials = [Dial("price", 0, 10, 1), side_dial("payer", other(active(table)))]
    price, side = ask.dials("move.extort", dials, preview)
    payer = hero_of(table, side)
    pay(ask, payer, price)
    table.note("extorted", payer.name(), price)
    printed = [word for word in KEYWORDS if word != "poison"]
    cards = [c for c in creatures(table, other(side)) if any(getattr(c, w) for w in printed)]
    newest = cards[-1].id if cards and cards[-1].came == match_of(table).turn else -1
    card = ask_among(ask, "who-extorts", cards, "another-card", newest)
    if card:
        for word in printed:
            setattr(card, word, 0)
        table.note(*card.whose("silenced", card.name()))


def ask_hero(table: "Table", ask: "Ask", title: str, likely: int) -> Hero:
    return hero_of(table, ask.choice(title, SIDES, seat, likely))


def failed_draw(table: "Table", ask: "Ask") -> None:
    """A draw that a card called for. The turn's own draw is part of the upkeep."""
    fail(table, ask_hero(table, ask, "whose-deck", active(table)))


def coins(table: "Table", ask: "Ask") -> None:
    """Up and down cannot take a coin away for good, or add a spent one."""
    hero = ask_hero(table, ask, "whose-coins", active(table))
    dials = [Dial("in-all", 0, MOST_COINS, hero.coins), Dial("unspent", 0, MOST_COINS, hero.ready)]
    hero.coins, ready = ask.dials(("coins-of", hero.name()), dials)
    hero.ready = min(ready, hero.coins)
    if not table.changes:
        raise Refused()
    hero.minted = hero.paid = 0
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


MOVES: "dict[str, Move]" = {
    "setup": setup,
    "end": end,
    "attach": attach,
    "take": take,
    "remove": remove,
    "extort": extort,
    "coins": coins,
    "fail": failed_draw,
    "plant": plant,
}
