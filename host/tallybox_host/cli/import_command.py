"""`tallybox import`."""

from collections import Counter
from pathlib import Path

import click

from ..archive import open_archive
from ..import_export.import_files import import_path
from ..problem import Problem
from ..report.narration import Narrator
from ..terminal import as_json, plain
from .options import json_option

EXAMPLES = """\b
Examples:
  tallybox import plays.csv     with headings such as Date, Game, Players, Scores
  tallybox import games/        every .log file in a folder, or on a card
  tallybox import backup.zip    what `tallybox export --format logs` wrote
"""


@click.command("import", epilog=EXAMPLES)
@click.argument("paths", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
@click.option(
    "--day-first/--month-first", default=None, help="How a CSV's dates such as 3/5/2026 are read."
)
@json_option
def command(paths: tuple[Path, ...], day_first: bool | None, in_json: bool) -> None:
    """Take in CSVs of plays, log files, or folders or zips of logs. Twice adds nothing."""
    results = []
    with open_archive() as archive:
        outcomes = (one for path in paths for one in import_path(archive, path, day_first))
        for source, outcome in outcomes:
            if isinstance(outcome, Problem):
                id, status, problem = None, "refused", f"{source} {outcome}"
            else:
                id, status, narrator = outcome.id, outcome.status, Narrator(outcome.entry)
                problem = narrator.damage() and f"{source}: {narrator.damage()}"
                if status != "same" and not in_json:
                    print(f"{status:5} {narrator.headline()}")
            if problem:
                click.echo(plain(problem), err=True)
            results.append({"file": source, "id": id, "status": status, "problem": problem or None})
    counts = Counter(result["status"] for result in results)
    if in_json:
        print(as_json(results, indent=2))
    elif counts["refused"] < len(results):
        print(f"{counts['new']} new, {counts['grown']} grown, {counts['same']} already here.")
    if counts["refused"]:
        raise SystemExit(1)
