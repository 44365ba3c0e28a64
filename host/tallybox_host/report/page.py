"""The report: one HTML file with no script and nothing to fetch."""

from collections.abc import Iterator
from datetime import date
from functools import partial
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from ..archive import Archive, Entry
from ..text.terminal import plain
from .chart import charts
from .narration import Narrator, clock, word
from .stats import gather
from .stats_tables import overview, tables

MOST_ROWS, MOST_MOVES, LONGEST_LINE = 30, 400, 600  # with `limit`, these bound the file's size


def page(archive: Archive, entries: list[Entry], language: str, limit: int) -> Iterator[str]:
    """The tables count every game. Only the latest `limit` are told, or all if it is 0."""
    templates = Environment(
        loader=PackageLoader("tallybox_host.report", "."),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: value if isinstance(value, Markup) else plain(str(value)),
    )
    stats, in_full = gather(entries, language), entries[-limit:][::-1]
    return templates.get_template("page.html").generate(
        language=language,
        word=partial(word, language),
        today=date.today(),
        overview=overview(stats, language),
        nameless=stats["plays"] and not stats["players"],
        tables=tables(stats, language, MOST_ROWS),
        games=(_game(archive, Narrator(entry, language)) for entry in in_full),
        in_full=len(in_full),
        total=len(entries),
    )


def _game(archive: Archive, narrator: Narrator) -> dict[str, Any]:
    playback = archive.playback(narrator.entry)
    numbered = list(enumerate(playback.moves, 1))[-MOST_MOVES:]
    return {
        "narrator": narrator,
        "secret": playback.secret,
        "charts": charts(narrator, playback),
        "last_screen": narrator.last_screen(playback),
        "moves": [
            (number, clock(move.seconds), narrator.move(move, playback.secret)[:LONGEST_LINE])
            for number, move in numbered
        ],
    }
