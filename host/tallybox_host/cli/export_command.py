"""`tallybox export`."""

import sys
from collections.abc import Iterable
from pathlib import Path

import click

from ..archive import Archive, Entry, open_readable
from ..import_export import as_bgstats, as_csv, as_json, backup_zip
from ..import_export.output_file import writing
from ..import_export.overwriting import check_nothing_is_lost, note_export
from ..problem import Problem
from ..terminal import as_json as json_text
from .game_filter import GameFilter, complete_id, filter_options
from .options import language_option

FORMATS = ("csv", "moves-csv", "json", "bgsplay", "qr", "logs")
EXAMPLES = """\b
Formats:
  csv, moves-csv  a row for each game, or for each move
  json            a list of games with their moves
  bgsplay         the finished games, for the app BG Stats
  qr              a code that adds one game to BG Stats: ID, or the last
  logs            a backup of everything, which `tallybox import` reads

\b
Examples:
  tallybox export --format csv -o games.csv
  tallybox export --format bgsplay --since 2026 -o plays.bgsplay
  tallybox export --format qr last
  tallybox export --format logs -o backup.zip
"""


@click.command("export", epilog=EXAMPLES)
@click.argument("ids", metavar="[ID]...", nargs=-1, shell_complete=complete_id)
@click.option("--format", "kind", type=click.Choice(FORMATS, case_sensitive=False), required=True)
@click.option(
    "-o", "--output", type=click.Path(path_type=Path), help="The file, in place of standard output."
)
@click.option(
    "--delimiter",
    type=click.Choice([",", ";"]),
    default=",",
    help="For CSV. Excel wants ; where numbers have a decimal comma.",
)
@filter_options
@language_option
def command(
    ids: tuple[str, ...],
    kind: str,
    output: Path | None,
    delimiter: str,
    wanted: GameFilter,
    language: str,
) -> None:
    """Write the games for another program: all of them, the filtered ones, or those named."""
    if ids and wanted:
        raise Problem("Both ids and filters are given. Use one or the other.")
    if kind == "logs" and not output and sys.stdout.isatty():
        raise Problem("The logs come as a zip file. Add -o FILE.zip.")
    with open_readable() as (archive, damage):
        check_nothing_is_lost(archive, output)
        if ids or (kind == "qr" and not wanted):
            entries = list({one.id: one for one in map(archive.find, ids or ["last"])}.values())
        else:
            entries = wanted.among(archive, hidden=None if kind == "logs" else False)
        if kind == "qr":
            _show_code(entries, language, output)
            note_export(archive, output)
            return
        if kind == "bgsplay":
            entries = _finished(entries)
        with writing(output) as file:
            if kind == "logs":
                backup_zip.write(archive, entries, file)
            else:
                for text in _texts(kind, archive, entries, language, delimiter):
                    file.write(text.encode(errors="replace"))
        note_export(archive, output)
    if output and str(output) != "-":
        click.echo(f"Wrote {len(entries)} game{'s' * (len(entries) != 1)} to {output}", err=True)
    if damage:
        raise Problem(damage)


def _texts(
    kind: str, archive: Archive, entries: list[Entry], language: str, delimiter: str
) -> Iterable[str]:
    if kind == "csv":
        return as_csv.games_csv(entries, language, delimiter)
    if kind == "moves-csv":
        return as_csv.moves_csv(archive, entries, language, delimiter)
    if kind == "json":
        return as_json.games_json(archive, entries, language)
    return [json_text(as_bgstats.bgsplay(archive, entries, language)), "\n"]


def _finished(entries: list[Entry]) -> list[Entry]:
    finished = [entry for entry in entries if entry.state == "finished"]
    if left := len(entries) - len(finished):
        click.echo(f"BG Stats takes finished games only: {left} left out.", err=True)
    return finished


def _show_code(entries: list[Entry], language: str, output: Path | None) -> None:
    from ..import_export import qr

    if len(entries) != 1:
        raise Problem(f"A QR code holds one game, not {len(entries)}. Give its id, or `last`.")
    if entries[0].state != "finished":
        raise Problem(f"Game {entries[0].short_id} is not finished. Give a finished game's id.")
    qr.show(as_bgstats.link(entries[0], language), output)
