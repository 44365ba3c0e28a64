"""What is kept beside a log, so that lists and statistics never have to read it."""

import re
import sys
import unicodedata
from typing import Any

from tallybox_engine.games.stats import stats_of

from ..text.game_errors import failure
from ..text.terminal import plain
from .playback import Playback, whole_number

MOST_SEATS, LONGEST_TEXT = 32, 200


def summarise(playback: Playback) -> dict[str, Any]:
    names = playback.header.get("seats")
    names = names if isinstance(names, list) else []
    figures = _figures(playback)
    return {
        "game": _text(playback.game),
        "title": _text(playback.header.get("title")),
        "state": playback.state,
        "moves": len(playback.moves),
        "seconds": playback.seconds,
        "lost": playback.lost,
        "newer": playback.newer,
        "clocks": list(playback.clocks.items()),
        "seats": [
            [
                _text(names[at]) if at < len(names) else "",
                _text(seat.role),
                whole_number(seat.rank),
                whole_number(seat.score),
                figures.get(at + 1, {}),
            ]
            for at, seat in enumerate(playback.seats[:MOST_SEATS])
        ],
    }


def _figures(playback: Playback) -> dict[int, dict[str, int]]:
    """Only a finished game has figures, so they give no secret away."""
    if playback.state != "finished":
        return {}
    moves = [(move.name, move.notes, move.changes) for move in playback.moves]
    try:
        return {
            seat: {key: whole_number(count) for key, count in counts.items()}
            for seat, counts in stats_of(playback.game).figures(playback.table, moves).items()
        }
    except Exception as error:  # the log is kept whatever a game's stats.py does
        if not (playback.lost or playback.newer):  # those may lack a piece that it counts on
            reason = plain(failure(error))
            print(f"games/{playback.game}/stats.py gave no figures. {reason}", file=sys.stderr)
        return {}


def _text(value: object) -> str:
    """JSON can spell half a surrogate pair, which no file or database will take."""
    text = value[:LONGEST_TEXT].strip() if isinstance(value, str) else ""
    return unicodedata.normalize("NFC", re.sub("[\ud800-\udfff]", "\ufffd", text))
