"""Lays the statistics out as tables of text, alike for the terminal and the report."""

from dataclasses import dataclass
from typing import Any

from .narration import clock, game_word, word
from .ratings import ESTABLISHED

GAME_PARTS = ("players", "roles", "matchups")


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
        _standings(stats["standings"], language),
        _games(stats["games"], language),
        _records(word(language, "players"), "player", stats["players"], language),
        _records(word(language, "cooperative-games"), "player", stats["cooperative"], language),
        _pairs(word(language, "head-to-head"), "player", stats["head_to_head"], language),
    ]
    games = stats["games"][: most or None]
    return _cut(found, language, most) + [
        table for game in games for table in game_tables(game, language, most)
    ]


def game_tables(
    game: dict[str, Any], language: str, most: int, rates: bool = True
) -> list[TextTable]:
    titles = [word(language, key + "-of", _title(game, language)) for key in GAME_PARTS]
    found = [
        _records(titles[0], "player", game["players"], language, game, rates),
        _records(titles[1], "role", game["roles"], language, game, rates),
        _pairs(titles[2], "role", game["matchups"], language),
    ]
    return _cut(found, language, most)


def _cut(found: list[TextTable], language: str, most: int) -> list[TextTable]:
    for table in found:
        if 0 < most < len(table.rows):
            table.note = (
                f"{table.note} {word(language, 'first-rows', most, len(table.rows))}".strip()
            )
            del table.rows[most:]
    return [table for table in found if table.rows]


def _title(game: dict[str, Any], language: str) -> str:
    return word(language, "as-cooperative", game["title"]) if game["cooperative"] else game["title"]


def _standings(standings: list[dict[str, Any]], language: str) -> TextTable:
    rows = [
        [
            str(one["place"] or ""),
            one["name"],
            f"{one['rating']}{'?' if one['provisional'] else ''}",
            str(one["games"]),
        ]
        for one in standings
    ]
    headings = ["#", *(word(language, key) for key in ("player", "rating", "plays"))]
    provisional = any(one["provisional"] for one in standings)
    note = word(language, "provisional-means", ESTABLISHED) if provisional else ""
    return TextTable(word(language, "standings"), headings, rows, names=2, note=note)


def _games(games: list[dict[str, Any]], language: str) -> TextTable:
    lengths = ("shortest", "median", "longest", "total")
    rows = [
        [_title(game, language), str(game["plays"])]
        + [clock(game["seconds"][key]) if game["seconds"]["plays"] else "" for key in lengths]
        for game in games
    ]
    headings = [word(language, key) for key in ("game", "plays", *lengths)]
    return TextTable(word(language, "games"), headings, rows)


def _records(
    title: str,
    who: str,
    records: list[dict[str, Any]],
    language: str,
    game: dict[str, Any] | None = None,
    rates: bool = True,
) -> TextTable:
    keys = list(dict.fromkeys(key for one in records for key in one["figures"]))[:12]
    scored, id = any(one["best"] is not None for one in records), game["game"] if game else ""
    columns = [who, "plays", "won", *["win-rate"] * rates, *["best"] * scored]
    headings = [word(language, key) for key in columns]
    for key in keys:
        label = game_word(id, language, "stat." + key) or game_word(id, language, key)
        label = label or key.removeprefix("text:")  # a user's own word
        headings.append(label[:1].upper() + label[1:])
    rows = [
        [one["name"], str(one["plays"]), str(one["wins"])]
        + [f"{one['wins'] / one['plays']:.0%}"] * rates
        + ["" if one["best"] is None else str(one["best"])] * scored
        + [_mean(one["figures"].get(key), one["plays"]) for key in keys]
        for one in records
    ]
    unit = game["best"]["unit"] if game and game["best"] and scored else None
    notes = [
        word(language, "best-counts", unit) if unit else "",
        word(language, "means") * bool(keys),
    ]
    return TextTable(title, headings, rows, note=" ".join(filter(None, notes)))


def _mean(figure: dict[str, int] | None, plays: int) -> str:
    if not figure:
        return ""
    sample = f" ({figure['plays']})" if figure["plays"] != plays else ""
    return f"{figure['total'] / figure['plays']:.1f}{sample}"


def _pairs(title: str, who: str, pairs: list[dict[str, Any]], language: str) -> TextTable:
    headings = [word(language, key) for key in (who, "against", "plays", "ahead")]
    rows = [[*pair["names"], str(pair["plays"]), "{}:{}".format(*pair["ahead"])] for pair in pairs]
    return TextTable(title, headings, rows, names=2)
