"""Reads the plays of the app BG Stats: its full export, or a .bgsplay file."""

import json
from collections import Counter
from contextlib import suppress
from typing import Any

from tallybox_engine.result import COMPETITIVE, COOPERATIVE, DRAW, HIGHEST_WINS, LOWEST_WINS, NOBODY

from ..problem import Problem
from ..typed.results import Winners
from .as_bgstats import ABOUT, HIGHEST, LOWEST, NO_POINTS, OUR_ID, SOURCE, TOGETHER
from .new_play import new_play
from .reading import FoundPlay, Reading
from .records import day_in, name_in, note_in, read_each, score_in, seconds_in, text_in

Record = dict[str, Any]


def read(reading: Reading, export: Record) -> None:
    reading.form = "plays from BG Stats"
    try:
        reader, plays = _Reader(reading, export), list(export["plays"])
    except (LookupError, TypeError, AttributeError):
        raise Problem("is not as BG Stats writes its files. Export it again.") from None
    read_each(reading, plays, reader.plays_of)


class _Reader:
    def __init__(self, reading: Reading, export: Record) -> None:
        self.reading, self.ours = reading, export.get("about") == ABOUT
        self.games, self.players, self.locations = (
            {one["id"]: one for one in export.get(kind) or []}
            for kind in ("games", "players", "locations")
        )
        self.names, met = {}, Counter[str]()
        for id, player in sorted(self.players.items()):  # two people may have one name
            name = name_in(player["name"])
            met[name.casefold()] += not _is_guest(player)
            nth = 1 if _is_guest(player) else met[name.casefold()]
            self.names[id] = name if nth == 1 else f"{name} ({nth})"

    def plays_of(self, number: int, record: Record) -> list[FoundPlay]:
        reading, game, seats = self.reading, self.games[record["gameRefId"]], record["playerScores"]
        if all(seat.get("seatOrder") for seat in seats):
            seats = sorted(seats, key=lambda seat: seat["seatOrder"])
        people = [seat["playerRefId"] for seat in seats]
        guests = [
            at
            for at, (id, seat) in enumerate(zip(people, seats, strict=True), 1)
            # One person may play two hands, and the second is not counted.
            if _is_guest(self.players[id]) or _extras(seat).get("isNpc") or id in people[: at - 1]
        ]
        names = [name_in(s.get("anonymousName")) or self.names[s["playerRefId"]] for s in seats]
        setting = record.get("scoringSetting")
        together = setting in TOGETHER or (
            game.get("cooperative") and setting not in (HIGHEST, LOWEST, NO_POINTS)
        )
        lowest = setting == LOWEST or (setting != HIGHEST and game.get("highestWins") is False)
        won = [at for at, seat in enumerate(seats, 1) if seat.get("winner")]
        ranks = [int(seat.get("rank") or 0) for seat in seats]
        scores = [score_in(reading, number, seat.get("score")) for seat in seats]
        # With no winner, those who played together or alone have lost. Others may have drawn.
        lost = seats and (together or len(seats) == 1)
        drawn = not lost and ranks.count(1) > 1 and (self.ours or None not in scores)
        winners: Winners = won or (DRAW if drawn else NOBODY)
        first = [at for at, rank in enumerate(ranks, 1) if rank == 1]
        agree = all(ranks) and winners in (first, DRAW)
        teams = [str(s.get("team") or 0) if record.get("usesTeams") else "" for s in seats]
        if len(set(teams)) == 1 or _split(teams, won):
            teams = [""] * len(seats)
        play = new_play(
            name_in(game["name"], "The title"),
            names,
            scores,
            winners,
            LOWEST_WINS if lowest else HIGHEST_WINS,
            ranks=ranks if agree and max(ranks, default=0) <= len(seats) else (),
            teams=teams,
            kind=COOPERATIVE if together else COMPETITIVE,
            guests=guests,
        )
        play.undecided = winners == NOBODY and not lost
        play.roles = [text_in(reading, number, s.get("role") or s.get("teamRole")) for s in seats]
        play.date = day_in(record["playDate"]).removesuffix("T12:00" * self.ours)  # no time
        play.seconds = seconds_in(record.get("durationMin"), 60)
        place = self.locations.get(record.get("locationRefId"), {}).get("name")
        play.place = text_in(reading, number, place)
        added = [self.games[one["gameRefId"]]["name"] for one in record.get("expansionPlays") or []]
        beside = ", ".join(filter(None, [record.get("board"), *added]))
        play.note = note_in(reading, number, record.get("comments"), beside)
        play.ignored = bool(record.get("ignored"))
        play.source = SOURCE + record["uuid"].upper()
        return [FoundPlay(number, play, str(_extras(record).get(OUR_ID, "")))]


def _split(teams: list[str], won: list[int]) -> bool:
    """Whether only some of a team won. The app's winners count, so it was no team."""
    return any(
        team in {teams[at - 1] for at in won} and at not in won for at, team in enumerate(teams, 1)
    )


def _is_guest(player: Record) -> bool:
    return bool(player.get("isAnonymous") or _extras(player).get("isNpc"))


def _extras(record: Record) -> Record:
    """`metaData` is JSON within a text."""
    with suppress(ValueError, TypeError, RecursionError):
        return dict(json.loads(record.get("metaData", "")[:10_000]))
    return {}
