"""`tallybox import`."""

from collections import Counter
from pathlib import Path

import click

from ..archive import open_archive
from ..import_export.import_logs import import_path
from ..problem import Problem
from ..report.narration import Narrator
from ..text.terminal import as_json, plain
from .options import json_option

EXAMPLES = """\b
Examples:
  tallybox import games/        every .log file in a folder, or on a card
  tallybox import backup.zip    what `tallybox export --format logs` wrote
"""


@click.command("import", epilog=EXAMPLES)
@click.argument("paths", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
@json_option
def command(paths: tuple[Path, ...], in_json: bool) -> None:
    """Take in log files, folders or zips of them. Importing twice adds nothing."""
    results = []
    with open_archive() as archive:
        for source, outcome in (one for path in paths for one in import_path(archive, path)):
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
