"""What is kept beside a log, so that lists and statistics never have to read it."""

import re
import unicodedata
from contextlib import suppress
from typing import Any

from tallybox_engine.games.stats import stats_of

from .playback import Playback, whole_number

MOST_SEATS, LONGEST_TEXT = 32, 200


def summarise(story: Playback) -> dict[str, Any]:
    names = story.header.get("seats")
    names = names if isinstance(names, list) else []
    figures = _figures(story)
    return {
        "game": _text(story.game),
        "title": _text(story.header.get("title")),
        "state": story.state,
        "moves": len(story.moves),
        "seconds": story.seconds,
        "lost": story.lost,
        "newer": story.newer,
        "clocks": list(story.clocks.items()),
        "seats": [
            [
                _text(names[at]) if at < len(names) else "",
                _text(seat.role),
                whole_number(seat.rank),
                whole_number(seat.score),
                figures.get(at + 1, {}),
            ]
            for at, seat in enumerate(story.seats[:MOST_SEATS])
        ],
    }


def _figures(story: Playback) -> dict[int, dict[str, int]]:
    """Only a finished game has figures, so they give no secret away."""
    stats = stats_of(story.game)
    if stats and story.state == "finished":
        with suppress(Exception):  # a damaged log may lack a piece that the game counts on
            moves = [(move.name, move.notes, move.changes) for move in story.moves]
            return {
                seat: {key: whole_number(count) for key, count in counts.items()}
                for seat, counts in stats.figures(story.table, moves).items()
            }
    return {}


def _text(value: object) -> str:
    """JSON can spell half a surrogate pair, which no file or database will take."""
    text = value[:LONGEST_TEXT].strip() if isinstance(value, str) else ""
    return unicodedata.normalize("NFC", re.sub("[\ud800-\udfff]", "\ufffd", text))
