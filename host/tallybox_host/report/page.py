"""The report: one HTML file with no script and nothing to fetch."""

from collections.abc import Iterator
from datetime import date
from functools import partial
from typing import Any

from jinja2 import ChoiceLoader, Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from ..archive import Archive, Entry
from ..archive.evenings import gatherings, latest_gathering
from ..terminal import plain
from . import ratings
from .chart import chart
from .narration import Narrator, clock, day_in_words, length_in_words, word
from .stats import gather
from .stats_tables import game_tables, overview

# With `limit`, these bound the file's size.
MOST_ROWS, MOST_RIVALS, MOST_MOVES, LONGEST_LINE = 30, 12, 400, 600
MOVES_IN_ALL, FEWEST_MOVES = 10_000, 200


def page(archive: Archive, entries: list[Entry], language: str, limit: int) -> Iterator[str]:
    """The tables count every game. Only the latest `limit` are told, or all if it is 0."""
    whole = totals(entries, language)
    told = {entry.id for entry in _begun(entries)[-limit:]}
    shown = [[entry for entry in games if entry.id in told] for games in whole["evenings"]]
    share = max(FEWEST_MOVES, MOVES_IN_ALL // (len(told) or 1))
    template = templates(language).get_template("page.html")
    return template.generate(
        whole,
        today=date.today(),
        shown=[games for games in shown if games],
        course=partial(course, archive, min(share, MOST_MOVES)),
        told=len(told),
    )


def templates(language: str, *packages: str) -> Environment:
    """The report's, and those of `packages`.

    `link(kind, key)` gives the address of a play, an evening, a player or a title, or "".
    """
    environment = Environment(
        loader=ChoiceLoader([PackageLoader(name) for name in (*packages, "tallybox_host.report")]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: value if isinstance(value, Markup) else plain(str(value)),
    )
    environment.globals.update(
        language=language,
        word=partial(word, language),
        day=partial(day_in_words, language),
        length=partial(length_in_words, language),
        narrate=partial(Narrator, language=language),
        titles=lambda games: list(dict.fromkeys(Narrator(one, language).title for one in games)),
        game_tables=partial(game_tables, language=language, rates=False),
        link=lambda kind, key: f"#game-{key}" if kind == "play" else "",
        established=ratings.ESTABLISHED,
        most_rows=MOST_ROWS,
    )
    return environment


def totals(entries: list[Entry], language: str) -> dict[str, Any]:
    """What these games add up to, as totals.html wants it. The latest evening is the first."""
    entries = _begun(entries)
    evenings = gatherings(entries)
    latest = latest_gathering(evenings)
    stats = gather(entries, language, {entry.id for entry in latest})
    return {
        "overview": overview(stats, language),
        "first_day": entries[0].date.date() if entries else None,
        "last_day": entries[-1].date.date() if entries else None,
        "stats": stats,
        "latest": latest,
        "people": _people(stats),
        "matrix": _matrix(stats),
        "evenings": evenings[::-1],
        "total": len(entries),
    }


def _begun(entries: list[Entry]) -> list[Entry]:
    return [entry for entry in entries if entry.moves or entry.state == "finished"]


def _people(stats: dict[str, Any]) -> list[dict[str, Any]]:
    """Each player's standing, their wins, and their record in each game, the most played first."""
    people: dict[str, dict[str, Any]] = {}
    for part in ("standings", "players", "cooperative"):
        for one in stats[part]:
            blank = {"name": one["name"], "standings": None, "players": None, "cooperative": None}
            people.setdefault(one["name"], blank | {"games": []})[part] = one
    for game in stats["games"]:
        for one in game["players"]:
            if one["name"] in people and not game["cooperative"]:
                people[one["name"]]["games"].append(one | {"game": game})
    for person in people.values():
        person["games"].sort(key=lambda one: (-one["plays"], -one["wins"]))
    return list(people.values())


def _matrix(stats: dict[str, Any]) -> dict[str, list[list[int] | None]]:
    """For those who play most, in the standings' order: how often each finished ahead of each."""
    regulars = sorted(stats["standings"], key=lambda one: -one["games"])[:MOST_RIVALS]
    names = [one["name"] for one in stats["standings"] if one in regulars]
    ahead = {}
    for pair in stats["head_to_head"]:
        for step in (1, -1):
            ahead[tuple(pair["names"][::step])] = pair["ahead"][::step]
    return {one: [ahead.get((one, other)) for other in names] for one in names if ahead}


def course(archive: Archive, most: int, narrator: Narrator) -> dict[str, Any]:
    """What only the log says of a game, with the `most` latest of its moves."""
    playback = archive.playback(narrator.entry)
    numbered = list(enumerate(playback.moves, 1))[-most:]
    return {
        "secret": playback.secret,
        "chart": chart(narrator, playback),
        "last_screen": narrator.last_screen(playback),
        "moves": [
            (number, clock(move.seconds), narrator.move(move, playback.secret)[:LONGEST_LINE])
            for number, move in numbered
        ],
    }
