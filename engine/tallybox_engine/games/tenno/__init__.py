"""Tenno: bouts, turns and hidden scores. It is a game of memory, so the table shows no cards."""

from ...game import Area, Counter, Game
from ...table import Seat
from . import bout, scoring
from .cards import CARDS, RESOLVER
from .clans import Clan, Play, on_turn, play_of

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


GAME = Game(
    "tenno",
    kinds=(Clan, Play),
    setup=setup,
    moves=(
        ("bout", bout.play_bout),
        ("skip", bout.skip),
        ("scores", scoring.look),
        ("count", scoring.count),
        ("totals", scoring.correct),
    ),
    offered=lambda table: ("bout", "count", "skip", "scores"),
    areas=areas_of,
    end=scoring.end,
    decided=scoring.decided,
    opens=lambda table: "bout",
    headline=headline,
    turn=lambda table: play_of(table).turn,
    resolvers=(RESOLVER,),
    secret=True,
)
