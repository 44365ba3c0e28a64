"""`tallybox sync`."""

import contextlib
import sys
from collections import Counter
from collections.abc import Iterator

import click

from ..archive import open_archive
from ..link.known_boards import remember
from ..link.panel_fault import panel_fault
from ..link.protocol import connect
from ..link.sync import Progress, Synced, sync
from ..report.narration import Narrator
from ..terminal import as_json, plain
from .options import json_option, port_option

EXAMPLES = """\b
Examples:
  tallybox sync
  tallybox sync --port COM5 --json
"""


@click.command("sync", epilog=EXAMPLES)
@port_option
@json_option
def command(port: str | None, in_json: bool) -> None:
    """Fetch every game from the device, finished or running. Play may go on meanwhile.

    It also keeps the device's people, settings and own games, for `tallybox restore`.
    """
    results, notices = [], list[str]()
    with connect(port) as link, open_archive() as archive, _progress_bar() as progress:
        for result in sync(link, archive, progress, notices.append):
            results.append(result)
            if not in_json and result.stored and result.stored.status != "same":
                print(_line(result), flush=True)
            if problem := _problem(result):
                print(problem, file=sys.stderr)
    remember(link.name)
    if fault := panel_fault(link.hello):
        print(fault, file=sys.stderr if in_json else sys.stdout)
    counts = Counter(map(_status, results))
    if in_json:
        games = [_object(result) for result in results]
        print(as_json({"device": link.hello.device, "games": games}, indent=2))
    elif not results:
        print("The device has no games yet.")
    else:
        print(f"{counts['new']} new, {counts['grown']} grown, {counts['same']} already here.")
    for notice in notices:
        print(notice, file=sys.stderr)
    if counts["failed"]:
        raise SystemExit(1)


def _status(result: Synced) -> str:
    return result.stored.status if result.stored else "failed" if result.problem else "same"


def _problem(result: Synced) -> str:
    stored = result.stored
    if stored and stored.status != "same" and (damage := Narrator(stored.entry).damage()):
        return plain(f"Game {stored.id[:8]}: {damage}")
    return result.problem


def _line(result: Synced) -> str:
    assert result.stored
    stored = result.stored
    added = f" (+{stored.new_moves})" if stored.status == "grown" else ""
    return f"{stored.status:5} {Narrator(stored.entry).headline()}{added}"


def _object(result: Synced) -> dict[str, object]:
    stored = result.stored
    return {
        "id": stored.id if stored else result.log.id,
        "status": _status(result),
        "new_moves": stored.new_moves if stored else 0,
        "problem": _problem(result) or None,
    }


@contextlib.contextmanager
def _progress_bar() -> Iterator[Progress]:
    """On a terminal, and only once there is something to fetch."""
    with contextlib.ExitStack() as stack:
        shown: list[Progress] = []

        def progress(done: int, total: int) -> None:
            if not shown and sys.stderr.isatty():
                shown.append(stack.enter_context(_rich_bar()))
            for show in shown:
                show(done, total)

        yield progress


@contextlib.contextmanager
def _rich_bar() -> Iterator[Progress]:
    from rich import console, progress

    columns = (progress.BarColumn(), progress.DownloadColumn(), progress.TimeRemainingColumn())
    with progress.Progress(
        "Fetching",
        *columns,
        console=console.Console(stderr=True),
        transient=True,
        redirect_stdout=sys.stdout.isatty(),
    ) as bar:
        task = bar.add_task("")
        yield lambda done, total: bar.update(task, completed=done, total=total)
