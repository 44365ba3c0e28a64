"""What is kept beside a log, so that lists and statistics never have to read it."""

import re
import sys
import unicodedata
from binascii import crc32
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from tallybox_engine import __version__
from tallybox_engine.games.stats import stats_of
from tallybox_engine.log.resuming import names_of
from tallybox_engine.seats import unit

from ..terminal import plain
from ..words.game_errors import failure
from ..words.wordbook import ENGINE
from .playback import Playback, whole_number
from .ranking import EVERYBODY, LOWEST, order_of
from .slips import corrected

MOST_SEATS, LONGEST_TEXT = 32, 200


@cache
def summariser() -> str:
    """Names the code that makes summaries. A mended stats.py changes it, as a release does."""
    sources = [Path(__file__), Path(__file__).with_name("slips.py")]
    sources += sorted(ENGINE.glob("games/*/stats.py"))
    return f"{__version__} {crc32(b''.join(map(Path.read_bytes, sources))):08x}"


def summarise(playback: Playback) -> dict[str, Any]:
    seats, traits = playback.seats[:MOST_SEATS], _traits(playback)
    names = _texts(names_of(playback.header, playback.table).get("seats"))
    roles = _texts(traits.get("roles"))
    figures, scores = _figures(playback), _scores(playback, traits)
    won = [seat.rank == 1 for seat in seats]
    return {
        "game": _text(playback.game),
        "title": _text(playback.header.get("title")),
        "state": playback.state,
        "moves": len(playback.moves),
        "seconds": 0 if traits.get("recorded") else playback.seconds,
        "lost": playback.lost,
        "newer": playback.newer,
        "added": bool(playback.added),
        "cooperative": bool(traits.get("cooperative")),
        "order": LOWEST if traits.get("lowest_wins") else order_of(scores, won),
        "unit": _unit(playback),
        "clocks": [] if playback.added else list(playback.clocks.items()),
        "seats": [
            [
                names[at],
                "text:" + roles[at] if roles[at] else _text(seat.role),
                whole_number(seat.rank),
                scores[at],
                figures.get(at + 1, {}),
            ]
            for at, seat in enumerate(seats)
        ],
    }


def _traits(playback: Playback) -> dict[str, Any]:
    """Whether it was cooperative, whether the lowest score won, and so on."""
    if playback.added or playback.state != "finished":
        return playback.added
    # Before piece 0 had `together`, only the last answer said so.
    said = any(move.answers == [EVERYBODY] for move in playback.moves[-1:])
    traits = {}
    with suppress(Exception):  # a damaged log may lack a piece. Any other error, _figures reports
        traits = stats_of(playback.game).traits(playback.table)
    return traits | {
        "cooperative": traits.get("cooperative") or playback.table.root.together or said
    }


def _scores(playback: Playback, traits: dict[str, Any]) -> list[int | None]:
    """As on the device, a result in which every score is 0 has none."""
    counted = playback.added or (
        traits.get("scored", True) and any(seat.score for seat in playback.seats)
    )
    known = playback.state == "finished" and counted
    unscored = traits["unscored"] if isinstance(traits.get("unscored"), list) else []
    return [
        whole_number(seat.score) if known and at not in unscored else None
        for at, seat in enumerate(playback.seats[:MOST_SEATS], 1)
    ]


def _unit(playback: Playback) -> list[str]:
    phrase = unit(playback.table)
    return ["text", _text(phrase[1])] if isinstance(phrase, tuple) else [_text(phrase)]


def _figures(playback: Playback) -> dict[int, dict[str, int]]:
    """Only a finished game has figures, so they give no secret away."""
    if playback.state != "finished" or playback.added:
        return {}
    moves = corrected(playback.moves)
    try:
        counted = {
            seat: {key: whole_number(count) for key, count in counts.items()}
            for seat, counts in stats_of(playback.game).figures(playback.table, moves).items()
        }
    except Exception as error:  # the log is kept whatever a game's stats.py does
        if not (playback.lost or playback.newer):  # those may lack a piece that it counts on
            reason = plain(failure(error))
            print(f"games/{playback.game}/stats.py gave no figures. {reason}", file=sys.stderr)
        return {}
    if len(moves) > 1:
        return counted
    # Only the end was entered, so what stands at 0 for everybody was never counted.
    known = {key for counts in counted.values() for key in counts if counts[key]}
    return {seat: {key: one[key] for key in one if key in known} for seat, one in counted.items()}


def _texts(values: object) -> list[str]:
    """One for each seat that there can be."""
    given = values[:MOST_SEATS] if isinstance(values, list) else []
    return [*map(_text, given), *[""] * (MOST_SEATS - len(given))]


def _text(value: object) -> str:
    """JSON can spell half a surrogate pair, which no file or database will take."""
    text = value[:LONGEST_TEXT].strip() if isinstance(value, str) else ""
    return unicodedata.normalize("NFC", re.sub("[\ud800-\udfff]", "\ufffd", text))
