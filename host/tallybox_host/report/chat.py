"""An evening's results and the standings as plain text, in lines that survive any chat."""

from typing import Any

from ..archive import Entry
from ..terminal import plain
from .narration import Narrator, day_in_words, word


def evening_text(games: list[Entry], language: str) -> str:
    when = day_in_words(language, games[0].date.date(), True)
    when = word(language, "estimated", when) if games[0].estimated else when
    place = next((f" · {entry.place}" for entry in games if entry.place), "")
    lines = [when + place] + [_result(Narrator(entry, language)) for entry in games]
    return "\n".join(map(plain, lines))


def standings_text(stats: dict[str, Any], language: str) -> str:
    lines = [word(language, "standings")]
    for one in stats["standings"]:
        place = f"{one['place']}. " if one["place"] else ""
        change = f" ({one['change']:+})" if one["change"] else ""
        lines.append(f"{place}{one['name']} {one['rating']}{'?' * one['provisional']}{change}")
    return "\n".join(map(plain, lines))


def _result(narrator: Narrator) -> str:
    seats = [
        narrator.name(player) + ("" if player.score is None else f" {player.score}")
        for player in narrator.entry.ranking
    ]
    return f"{narrator.title} — {narrator.result()}" + f" ({', '.join(seats)})" * bool(seats)
