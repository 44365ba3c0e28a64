"""`tallybox report`."""

from pathlib import Path

import click

from ..archive import Archive, Entry, open_archive
from ..import_export.output_file import writing
from ..import_export.overwriting import check_nothing_is_lost
from ..report import GAMES_IN_FULL
from .game_filter import GameFilter, filter_options
from .options import language_option

EXAMPLES = """\b
Examples:
  tallybox report
  tallybox report --since 2026 --language ru -o 2026.html
"""


@click.command("report", epilog=EXAMPLES)
@click.option(
    "-o",
    "--output",
    type=click.Path(path_type=Path),
    default="tallybox-report.html",
    show_default=True,
    help="The file, or - for standard output.",
)
@filter_options
@click.option(
    "--limit",
    type=click.IntRange(0),
    default=GAMES_IN_FULL,
    metavar="N",
    help=f"The latest N games get charts and moves: {GAMES_IN_FULL}, or 0 for all.",
)
@language_option
def command(output: Path, wanted: GameFilter, limit: int, language: str) -> None:
    """Write the standings, records and games as one HTML file that works offline."""
    with open_archive(create=False) as archive:
        check_nothing_is_lost(archive, output)
        write_report(archive, wanted.among(archive), output, language, limit)


def write_report(
    archive: Archive, entries: list[Entry], output: Path, language: str, limit: int = GAMES_IN_FULL
) -> None:
    from ..report.page import page

    with writing(output) as file:
        for text in page(archive, entries, language, limit):
            file.write(text.encode(errors="replace"))
    if str(output) != "-":
        print(f"Wrote {output}")
