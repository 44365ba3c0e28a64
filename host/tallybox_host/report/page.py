"""The report: one HTML file with no script and nothing to fetch."""

from collections.abc import Iterator
from datetime import date
from functools import partial
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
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
MOST_ROWS, MOST_RIVALS, MOST_GAMES_EACH, MOST_MOVES, LONGEST_LINE = 30, 12, 8, 400, 600
MOST_OF_AN_EVENING, MOVES_IN_ALL, FEWEST_MOVES = 12, 10_000, 200


def page(archive: Archive, entries: list[Entry], language: str, limit: int) -> Iterator[str]:
    """The tables count every game. Only the latest `limit` are told, or all if it is 0."""
    templates = Environment(
        loader=PackageLoader("tallybox_host.report", "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: value if isinstance(value, Markup) else plain(str(value)),
    )
    templates.globals.update(
        word=partial(word, language),
        day=partial(day_in_words, language),
        length=partial(length_in_words, language),
        narrate=partial(Narrator, language=language),
        titles=lambda games: list(dict.fromkeys(Narrator(one, language).title for one in games)),
    )
    entries = [entry for entry in entries if entry.moves or entry.state == "finished"]
    evenings = gatherings(entries)
    latest = latest_gathering(evenings)
    stats = gather(entries, language, {entry.id for entry in latest})
    told = {entry.id for entry in entries[-limit:]}
    shown = [[entry for entry in games if entry.id in told] for games in reversed(evenings)]
    return templates.get_template("page.html").generate(
        language=language,
        today=date.today(),
        overview=overview(stats, language),
        first_day=entries[0].date.date() if entries else None,
        last_day=entries[-1].date.date() if entries else None,
        stats=stats,
        established=ratings.ESTABLISHED,
        most_rows=MOST_ROWS,
        latest=latest[-MOST_OF_AN_EVENING:],
        people=_people(stats),
        matrix=_matrix(stats),
        game_tables=partial(game_tables, language=language, most=MOST_ROWS, rates=False),
        evenings=[games for games in shown if games],
        course=partial(_course, archive, max(FEWEST_MOVES, MOVES_IN_ALL // (len(told) or 1))),
        told=len(told),
        total=len(entries),
    )


def _people(stats: dict[str, Any]) -> list[dict[str, Any]]:
    """Each player's standing, their wins, and their record in the games that they play most."""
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
        person["more"] = len(person["games"][MOST_GAMES_EACH:])
        del person["games"][MOST_GAMES_EACH:]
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


def _course(archive: Archive, share: int, narrator: Narrator) -> dict[str, Any]:
    """What only the log says of a game, with its `share` of the moves that the page can hold."""
    playback = archive.playback(narrator.entry)
    numbered = list(enumerate(playback.moves, 1))[-min(share, MOST_MOVES) :]
    return {
        "secret": playback.secret,
        "chart": chart(narrator, playback),
        "last_screen": narrator.last_screen(playback),
        "moves": [
            (number, clock(move.seconds), narrator.move(move, playback.secret)[:LONGEST_LINE])
            for number, move in numbered
        ],
    }
