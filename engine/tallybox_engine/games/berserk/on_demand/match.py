"""The setup and the end."""

from ....ask import Dial
from ....ending import ask_winner, crown
from ....table import Seat
from ..cards import HIGHEST, Hero, Match, hero_of, other
from ..turns import SIDES, losers, seat

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ....ask import Ask
    from ....game import Move
    from ....table import Table
    from ....words import Phrase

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


def end(table: "Table", ask: "Ask") -> None:
    """The players confirm it, since a card may say otherwise."""
    lost = losers(table)
    title: Phrase = "both-fall" if lost else "who-won"
    if len(lost) == 1:
        title = ("out-of-cards" if hero_of(table, lost[0]).life else "hero-falls", seat(lost[0]))
    standing = [side for side in SIDES if side not in lost]
    winner = ask_winner(ask, title, SIDES, lambda side: ("wins", seat(side)), standing, "a-draw")
    crown(table, [hero.life for hero in table.all(Hero)], [winner] if winner else [])


MOVES: "dict[str, Move]" = {"setup": setup, "end": end}
