"""Lays the statistics out as tables of text, alike for the terminal and the report."""

from dataclasses import dataclass
from typing import Any

from .narration import clock, game_word, word


@dataclass
class TextTable:
    title: str
    headings: list[str]
    rows: list[list[str]]
    names: int = 1  # the first columns are names, and the rest are numbers
    note: str = ""


def overview(stats: dict[str, Any], language: str) -> str:
    running = word(language, "still-running", stats["running"]) if stats["running"] else ""
    return f"{word(language, 'finished-count', stats['plays'])} {running}".strip()


def tables(stats: dict[str, Any], language: str, most: int = 0) -> list[TextTable]:
    """With `most`, no table has more rows than that, and no more games than that have tables."""
    found = [
        _games(stats["games"], language),
        _records(word(language, "players"), "player", stats["players"], "", language),
        _pairs(word(language, "head-to-head"), "player", stats["head_to_head"], language),
    ]
    for game in stats["games"][: most or None]:
        title, id = game["title"], game["game"]
        found += [
            _records(word(language, "players-of", title), "player", game["players"], id, language),
            _records(word(language, "roles-of", title), "role", game["roles"], id, language),
            _pairs(word(language, "matchups-of", title), "role", game["matchups"], language),
        ]
    for table in found:
        if 0 < most < len(table.rows):
            table.note = (
                f"{table.note} {word(language, 'first-rows', most, len(table.rows))}".strip()
            )
            del table.rows[most:]
    return [table for table in found if table.rows]


def _games(games: list[dict[str, Any]], language: str) -> TextTable:
    lengths = ("shortest", "median", "longest", "total")
    rows = [
        [game["title"], str(game["plays"]), *(clock(game["seconds"][key]) for key in lengths)]
        for game in games
    ]
    headings = [word(language, key) for key in ("game", "plays", *lengths)]
    return TextTable(word(language, "games"), headings, rows)


def _records(
    title: str, who: str, records: list[dict[str, Any]], game: str, language: str
) -> TextTable:
    keys = list(dict.fromkeys(key for one in records for key in one["figures"]))[:12]
    headings = [word(language, key) for key in (who, "plays", "won", "win-rate")]
    for key in keys:
        label = game_word(game, language, "stat." + key) or game_word(game, language, key)
        label = label or key.removeprefix("text:")  # a user's own word
        headings.append(label[:1].upper() + label[1:])
    rows = [
        [one["name"], str(one["plays"]), str(one["wins"]), f"{one['wins'] / one['plays']:.0%}"]
        + [_mean(one["figures"].get(key), one["plays"]) for key in keys]
        for one in records
    ]
    return TextTable(title, headings, rows, note=word(language, "means") if keys else "")


def _mean(figure: dict[str, int] | None, plays: int) -> str:
    if not figure:
        return ""
    sample = f" ({figure['plays']})" if figure["plays"] != plays else ""
    return f"{figure['total'] / figure['plays']:.1f}{sample}"


def _pairs(title: str, who: str, pairs: list[dict[str, Any]], language: str) -> TextTable:
    headings = [word(language, key) for key in (who, "against", "plays", "ahead")]
    rows = [[*pair["names"], str(pair["plays"]), "{}:{}".format(*pair["ahead"])] for pair in pairs]
    return TextTable(title, headings, rows, names=2)
