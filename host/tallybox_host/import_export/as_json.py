"""Games as the JSON that docs/import-export.md documents. Its keys are permanent."""

from collections.abc import Iterable, Iterator
from typing import Any

from tallybox_engine.result import LOWEST_WINS

from ..archive import Archive, Entry
from ..archive.playback import Playback
from ..report.narration import Narrator
from ..terminal import as_json


def game_object(narrator: Narrator) -> dict[str, Any]:
    """Everything but the moves, so it needs no log."""
    entry = narrator.entry
    when = entry.date.isoformat("T", "minutes")
    return {
        "id": entry.id,
        "game": entry.game,
        "title": narrator.title,
        "state": entry.state,
        "date": when[:10],
        "time": when[11:] if entry.timed else None,
        "estimated": entry.estimated,
        "seconds": entry.seconds,
        "players": [narrator.name(player) for player in entry.players],
        "winners": [narrator.name(player) for player in entry.winners],
        "seats": [
            {
                "name": player.name or None,
                "role": narrator.role(player) or None,
                "rank": player.rank or None,
                "score": player.score,
                "figures": player.figures,
                "team": player.team or None,
                "guest": player.guest or None,
            }
            for player in entry.players
        ],
        "place": entry.place,
        "note": entry.note,
        "damaged": bool(entry.lost),
        "move_count": entry.moves,
        "cooperative": entry.cooperative,
        "unit": narrator.unit() if entry.scored else None,
        "lowest": entry.order == LOWEST_WINS,
        "draw": entry.draw,
        "undecided": entry.undecided,
        "ignored": entry.ignored,
    }


def move_objects(
    narrator: Narrator, playback: Playback, undone: bool = False, secrets: bool = False
) -> list[dict[str, Any]]:
    """Numbers count the moves in force, so they are the same with and without the undone."""
    secret, number, objects = playback.secret and not secrets, 0, []
    for move in playback.history if undone else playback.moves:
        number += not move.undone
        objects.append(
            {
                "number": None if move.undone else number,
                "seconds": move.seconds,
                "name": move.name,
                "text": narrator.move(move, secret),
                "undone": move.undone,
            }
        )
    return objects


def json_list(objects: Iterable[object]) -> Iterator[str]:
    """One object a line, so that a large archive is never in memory at once."""
    opening = "["
    for one in objects:
        yield f"{opening}\n{as_json(one)}"
        opening = ","
    yield "[]\n" if opening == "[" else "\n]\n"


def games_json(archive: Archive, entries: list[Entry], language: str) -> Iterator[str]:
    narrators = (Narrator(entry, language) for entry in entries)
    return json_list(
        game_object(narrator) | {"moves": move_objects(narrator, archive.playback(narrator.entry))}
        for narrator in narrators
    )
