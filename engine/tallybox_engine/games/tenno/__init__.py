"""Tenno: bouts, turns and hidden scores. It is a game of memory, so the table shows no cards."""

from ...game import Area, Counter, Game
from ...moves import end_game
from ...table import Seat
from . import bout, scoring
from .cards import CARDS, RESOLVER
from .clans import Clan, Play, give_turn, on_turn, play_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...ask import Ask
    from ...table import Table
    from ...words import Phrase


def setup(table: "Table", ask: "Ask") -> None:
    numbers = list(range(1, ask.number("players", 2, 7, 4, keep="players") + 1))
    for number in numbers:
        table.add(Seat, number=number)
    oldest = ask.choice("who-is-oldest", numbers, lambda number: ("seat", number), keep="oldest")
    for number in numbers:
        table.add(Clan, seat=number)
    table.add(Play, turn=oldest - 1)


def areas_of(table: "Table") -> "list[Area]":
    areas = []
    for clan in table.all(Clan):
        lost = Counter(clan, "lost", "cards-lost", 0, len(CARDS))
        lost.name, lost.main = ("losses-of", clan.name()), True
        areas.append(Area(clan, clan.name(), [lost]))
    areas[on_turn(table).seat - 1].mark = "▶"
    return areas


def headline(table: "Table") -> "Phrase":
    return ("ronin-turn" if play_of(table).foe else "turn-of", on_turn(table).name())


def count(table: "Table", ask: "Ask") -> None:
    """The short way from the menu. It is one move with the end, so the count never stands alone."""
    scoring.count_prisoners(table, ask)
    play_of(table).counted = True
    end_game(GAME, table, ask)


GAME = Game(
    "tenno",
    kinds=(Clan, Play),
    setup=setup,
    moves=(
        ("bout", bout.play_bout),
        ("skip", bout.skip),
        ("scores", scoring.look),
        ("count", count),
        ("totals", scoring.correct),
    ),
    offered=lambda table: ("bout", "count", "skip", "scores"),
    areas=areas_of,
    end=scoring.end,
    decided=scoring.decided,
    opens=lambda table: "bout",
    headline=headline,
    turn=lambda table: play_of(table).turn,
    start_with=lambda table, number: give_turn(table, table.all(Clan)[number - 1]),
    resolvers=(RESOLVER,),
    secret=True,
)
