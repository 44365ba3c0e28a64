"""`tallybox list`."""

import sys

import click

from ..archive import Entry, open_archive
from ..import_export.as_json import game_object, json_list
from ..report.narration import Narrator, word
from ..terminal import print_table
from .game_filter import GameFilter, filter_options
from .options import json_option, language_option

SCREENFUL = 40
EXAMPLES = """\b
Examples:
  tallybox list
  tallybox list --player Anna --since 2026
  tallybox list --since "1 March" --until yesterday --json
"""


@click.command("list", epilog=EXAMPLES)
@filter_options
@click.option(
    "--limit",
    type=click.IntRange(0),
    metavar="N",
    help=f"Only the latest N, or 0 for all. A terminal shows {SCREENFUL}, a pipe gets all.",
)
@click.option("--hidden", is_flag=True, help="List the hidden games instead.")
@language_option
@json_option
def command(
    wanted: GameFilter, limit: int | None, hidden: bool, language: str, in_json: bool
) -> None:
    """List the games, the latest at the bottom. ~ marks an estimated date."""
    with open_archive(create=False) as archive:
        entries = wanted.among(archive, hidden)
    if limit is None:
        limit = SCREENFUL if sys.stdout.isatty() and not in_json else 0
    shown = entries[-limit:]
    if in_json:
        sys.stdout.writelines(json_list(game_object(Narrator(entry, language)) for entry in shown))
    elif shown:
        keys = ("id", "date", "game", "players", "result", "moves")
        rows = [_row(entry, language) for entry in shown]
        print_table([word(language, key) for key in keys], rows, right={5}, wrap={2, 3, 4})
        if len(shown) < len(entries):
            click.echo(f"The latest {limit} of {len(entries)}. --limit 0 lists all.", err=True)


def _row(entry: Entry, language: str) -> list[str]:
    narrator = Narrator(entry, language)
    result = narrator.result()
    if entry.lost and entry.state != "unreadable":
        result = word(language, "damaged", result)
    return [
        entry.short_id,
        narrator.date(),
        narrator.title,
        narrator.players(),
        result,
        "" if entry.added else str(entry.moves),
    ]
