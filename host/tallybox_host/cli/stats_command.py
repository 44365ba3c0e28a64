"""`tallybox stats`."""

import shutil
import textwrap

import click

from ..archive import open_archive
from ..archive.evenings import gatherings, latest_gathering
from ..report.narration import word
from ..report.stats import gather
from ..report.stats_tables import overview, tables
from ..terminal import as_json, print_table
from .game_filter import GameFilter, filter_options
from .options import json_option, language_option

EXAMPLES = """\b
Examples:
  tallybox stats --since 2026                 who is ahead this year
  tallybox stats --player Anna --player Ben   only the games that both played
  tallybox stats --limit 0                    every row of every table
"""


@click.command("stats", epilog=EXAMPLES)
@filter_options
@click.option(
    "--limit",
    type=click.IntRange(0),
    default=20,
    metavar="N",
    help="Rows of each table: 20, or 0 for all. JSON always has all.",
)
@language_option
@json_option
def command(wanted: GameFilter, limit: int, language: str, in_json: bool) -> None:
    """Print the standings, wins, head-to-head, heroes and match-ups of the finished games."""
    with open_archive(create=False) as archive:
        entries = wanted.among(archive)
    latest = latest_gathering(gatherings(entries))
    stats = gather(entries, language, {entry.id for entry in latest})
    if in_json:
        print(as_json(stats, indent=2))
    elif entries:
        print(overview(stats, language))
        if stats["plays"] and not (stats["players"] or stats["cooperative"]):
            print(word(language, "no-names"))
        for table in tables(stats, language, limit):
            print()
            numbers = range(table.names, len(table.headings))
            print_table(table.headings, table.rows, numbers, range(table.names), table.title)
            if table.note:
                print(textwrap.fill(table.note, shutil.get_terminal_size().columns))
