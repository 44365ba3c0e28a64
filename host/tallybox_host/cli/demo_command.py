"""`tallybox demo`."""

import tempfile
import webbrowser
from pathlib import Path

import click

from .. import sim
from ..archive import data_folder, open_archive
from ..problem import Problem
from ..report.narration import Narrator
from ..text.terminal import plain
from .options import language_option
from .report_command import write_report

EXAMPLES = """\b
Examples:
  tallybox demo
  tallybox demo --no-open --language ru
"""


@click.command("demo", epilog=EXAMPLES)
@click.option("--no-open", is_flag=True, help="Only write the report.")
@language_option
def command(no_open: bool, language: str) -> None:
    """Play the example games in the simulator, into an archive apart from yours."""
    scripts = sim.examples()
    if not scripts:
        raise Problem("The example games are missing. Install Tallybox again.")
    folder = data_folder().absolute() / "demo"
    report = folder / "report.html"
    with open_archive(folder) as archive:
        played = {entry.game for entry in archive.entries()}
        for game, script in scripts.items():
            if game not in played:  # by an earlier demo
                with tempfile.TemporaryDirectory() as device:
                    sim.play(script, Path(device))
                    for log in sorted(Path(device).rglob("*.log")):
                        archive.store(log.read_bytes())
        entries = archive.entries()
        for entry in entries:
            print(plain(Narrator(entry, language).headline()))
        write_report(archive, entries, report, language)
    print(f"To try the other commands on these games, set TALLYBOX_HOME to {folder}")
    if not no_open:
        webbrowser.open(report.as_uri())
