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
from tallybox_engine.result import (
    COMPETITIVE,
    COOPERATIVE,
    EVERYBODY,
    HIGHEST_WINS,
    LOWEST_WINS,
    SOLO,
    Result,
    result_of,
)
from tallybox_engine.seats import unit

from ..terminal import plain
from ..words.game_errors import failure
from ..words.wordbook import ENGINE
from .playback import LARGEST, Playback, whole_number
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
    figures, result = _figures(playback), _result(playback, traits)
    return {
        "game": _text(playback.game),
        "title": _text(playback.header.get("title")),
        "state": playback.state,
        "moves": len(playback.moves),
        "seconds": 0 if traits.get("recorded") else playback.seconds,
        "lost": playback.lost,
        "newer": playback.newer,
        "added": bool(playback.added),
        "kind": result.kind,
        "draw": result.draw,
        "order": result.order,
        "teams": result.teams,
        "undecided": bool(traits.get("undecided")),
        "ignored": bool(traits.get("ignored")),
        "guests": [at + 1 for at in range(len(seats)) if at + 1 in _list(traits.get("guests"))],
        "basis": _basis(playback),
        "unit": _unit(playback),
        "clocks": [] if playback.added else list(playback.clocks.items()),
        "seats": [
            [
                names[at],
                "text:" + roles[at] if roles[at] else _text(seat.role),
                result.ranks[at],
                result.scores[at],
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
    return traits | {"cooperative": traits.get("cooperative") or said}


def _result(playback: Playback, traits: dict[str, Any]) -> Result:
    """The log's own, made fit to store: a damaged log may hold anything in any field."""
    logged = result_of(playback.table)
    result = Result(
        _scores(playback, traits),
        order=LOWEST_WINS if traits.get("lowest_wins") else whole_number(logged.order),
        teams=[whole_number(team) for team in logged.teams[:MOST_SEATS]],
        kind=COOPERATIVE if traits.get("cooperative") else logged.kind,
    )
    result.kind = SOLO if traits.get("solo") else result.kind
    result.ranks = [whole_number(rank) for rank in logged.ranks[:MOST_SEATS]]
    result.draw = bool(logged.draw)
    if not (result.order or playback.added) and result.kind == COMPETITIVE:
        # Early logs, and games that rank by merits of their own, leave it to their ranks to say.
        fitting = [
            order
            for order in (HIGHEST_WINS, LOWEST_WINS)
            if Result(result.scores, order=order).place().ranks == result.ranks
        ]
        result.order = fitting[0] if len(fitting) == 1 else 0
    return result


def _basis(playback: Playback) -> int:
    """A mark of what a correction of the result corrects. It changes if the game is played on."""
    seats = [(seat.rank, seat.score) for seat in playback.seats]
    ended = (seats, playback.table.root.draw) if playback.state == "finished" else None
    return 1 + crc32(repr(ended or len(playback.moves)).encode()) % 999_999_999


def _scores(playback: Playback, traits: dict[str, Any]) -> list[float | None]:
    """As on the device, a result in which every score is 0 has none."""
    counted = playback.added or (
        traits.get("scored", True) and any(seat.score for seat in playback.seats)
    )
    known = playback.state == "finished" and counted
    unscored = _list(traits.get("unscored"))
    return [
        _number(seat.score) if known and at not in unscored else None
        for at, seat in enumerate(playback.seats[:MOST_SEATS], 1)
    ]


def _number(value: object) -> float:
    return value if isinstance(value, float) and abs(value) < LARGEST else whole_number(value)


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


def _list(values: object) -> list[object]:
    return values[:MOST_SEATS] if isinstance(values, list) else []


def _texts(values: object) -> list[str]:
    """One for each seat that there can be."""
    given = _list(values)
    return [*map(_text, given), *[""] * (MOST_SEATS - len(given))]


def _text(value: object) -> str:
    """JSON can spell half a surrogate pair, which no file or database will take."""
    text = value[:LONGEST_TEXT].strip() if isinstance(value, str) else ""
    if text.isascii():
        return text
    return unicodedata.normalize("NFC", re.sub("[\ud800-\udfff]", "\ufffd", text))
