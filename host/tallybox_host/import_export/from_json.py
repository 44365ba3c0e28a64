"""Reads the games in our own JSON, as `export`, `list` and `show` write it, without their moves."""

from typing import Any

from tallybox_engine.result import COMPETITIVE, COOPERATIVE, DRAW, LOWEST_WINS, NOBODY

from ..problem import Problem
from .new_play import new_play
from .reading import FoundPlay, Reading
from .records import day_in, name_in, note_in, read_each, score_in, seconds_in, text_in


def read(reading: Reading, games: list[Any]) -> None:
    if games and not (isinstance(games[0], dict) and {"id", "seats"} <= games[0].keys()):
        raise Problem("is JSON, but neither from BG Stats nor from `tallybox export`.")
    reading.form = "games from Tallybox"
    read_each(reading, games, lambda number, game: _plays_of(reading, number, game))


def _plays_of(reading: Reading, number: int, game: dict[str, Any]) -> list[FoundPlay]:
    if game["state"] != "finished":
        reading.leave_out(f"game {number}, which is unfinished", [game["title"]])
        return []
    seats = game["seats"]
    ranks = [int(seat["rank"] or 0) for seat in seats]
    play = new_play(
        name_in(game["title"], "The title"),
        [name_in(seat.get("guest") or seat["name"]) for seat in seats],
        [score_in(reading, number, seat["score"]) for seat in seats],
        DRAW if game.get("draw") else () if any(ranks) else NOBODY,
        LOWEST_WINS if game.get("lowest") else 0,
        ranks=ranks,
        teams=[str(seat.get("team") or "") for seat in seats],
        kind=COOPERATIVE if game.get("cooperative") else COMPETITIVE,
        guests=[at for at, seat in enumerate(seats, 1) if seat.get("guest")],
    )
    play.undecided, play.ignored = bool(game.get("undecided")), bool(game.get("ignored"))
    play.roles = [text_in(reading, number, seat["role"]) for seat in seats]
    play.date = day_in(f"{game['date']} {game['time'] or ''}".strip())
    play.estimated, play.seconds = bool(game["estimated"]), seconds_in(game["seconds"], 1)
    play.place = text_in(reading, number, game["place"])
    play.note = note_in(reading, number, game["note"])
    return [FoundPlay(number, play, str(game["id"]))]
