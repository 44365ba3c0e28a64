"""Adds a game that was played without the device."""

import datetime
from collections.abc import Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from secrets import token_hex

from ..archive import Archive, Entry
from ..import_export.new_play import Habits, Spellings, new_play
from ..problem import Problem, about
from ..typed.dates import read_day
from ..typed.results import (
    LONGEST_NOTE,
    check_agreement,
    read_name,
    read_names,
    read_ranks,
    read_scores,
    read_teams,
    read_text,
    read_winners,
)


@dataclass
class TypedPlay:
    """A Problem's `field` is one of these names."""

    title: str
    players: str
    scores: str = ""
    winners: Sequence[str] = ()
    ranks: str = ""
    teams: str = ""
    kind: str = ""  # this and the next are as in the engine's Result, or else as the title's last
    order: int = 0
    date: str = ""
    minutes: int = 0
    place: str = ""
    note: str = ""


def add_play(archive: Archive, typed: TypedPlay, id: str = "") -> Entry:
    """Under an `id` of 12 hex digits, a play is added only once."""
    with about("title"):
        title = read_name(typed.title, "The title")
    with about("players"):
        names = read_names(typed.players.strip(" ,"))
        if not names:
            raise Problem("There are no players. Give their names, with commas between.")
    with about("scores"):
        scores = read_scores(typed.scores, len(names)) if typed.scores else [None] * len(names)
    with about("ranks"):
        ranks = read_ranks(typed.ranks, len(names)) if typed.ranks else []
    with about("teams"):
        teams = read_teams(typed.teams, len(names)) if typed.teams else []
    with about("winners"):
        winners = read_winners(typed.winners, [[name] for name in names])
        check_agreement(winners, ranks)
    with archive.transaction():
        play = new_play(
            title, names, scores, winners, typed.order, ranks=ranks, teams=teams, kind=typed.kind
        )
        entries = archive.entries()
        play = Habits(archive, entries).apply(play)
        with about("winners"):
            if play.undecided:
                raise Problem(
                    "Nothing says who won. Give the scores, or a winner, draw, everybody or nobody."
                )
        with about("date"):
            play.date = read_day(typed.date) if typed.date else str(datetime.date.today())
        with about("place"):
            play.place = read_text("The place", typed.place)
        with about("note"):
            play.note = read_text("The note", typed.note, LONGEST_NOTE)
        play.seconds = typed.minutes * 60
        with about("players"):
            return archive.add(Spellings(archive, entries).apply(play), id or token_hex(6)).entry


def new_names(entries: Sequence[Entry], names: Sequence[str]) -> dict[str, str]:
    """The names that nobody in the book has, each with the known one that it is like, or ""."""
    known = {one.name.casefold(): one.name for entry in entries for one in entry.players}
    return {
        name: "".join(known[near] for near in get_close_matches(name.casefold(), known, 1))
        for name in names
        if name and name.casefold() not in known
    }
