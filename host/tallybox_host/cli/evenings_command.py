"""`tallybox evenings`."""

import click

from ..archive import Entry, open_archive
from ..archive.evenings import evenings
from ..report.narration import Narrator, word
from ..terminal import as_json, print_table
from .game_filter import GameFilter, filter_options
from .options import json_option, language_option

EXAMPLES = """\b
Examples:
  tallybox evenings --since 2026
  tallybox edit 3f9a --evening --date "5 March"    dates all of one
"""


@click.command("evenings", epilog=EXAMPLES)
@filter_options
@language_option
@json_option
def command(wanted: GameFilter, language: str, in_json: bool) -> None:
    """List the evenings, each under the id of its first game. ~ marks an estimated date."""
    with open_archive(create=False) as archive:
        found = evenings(wanted.among(archive))
    if in_json:
        print(as_json([_object(games) for games in found], indent=2))
    elif found:
        headings = [word(language, key) for key in ("id", "date", "place", "players", "games")]
        print_table(headings, [_row(games, language) for games in found], wrap={2, 3, 4})


def _object(games: list[Entry]) -> dict[str, object]:
    return {
        "date": str(games[0].date.date()),
        "estimated": games[0].estimated,
        "place": _place(games),
        "players": _people(games),
        "games": [entry.id for entry in games],
    }


def _row(games: list[Entry], language: str) -> list[str]:
    titles = [Narrator(entry, language).title for entry in games]
    counted = [f"{one} ({titles.count(one)})".removesuffix(" (1)") for one in dict.fromkeys(titles)]
    when = Narrator(games[0], language).date()
    return [games[0].short_id, when, _place(games), ", ".join(_people(games)), ", ".join(counted)]


def _place(games: list[Entry]) -> str:
    return next((entry.place for entry in games if entry.place), "")


def _people(games: list[Entry]) -> list[str]:
    return sorted({player.name for entry in games for player in entry.players} - {""})
