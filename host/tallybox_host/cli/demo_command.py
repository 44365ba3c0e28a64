"""`tallybox demo`."""

import webbrowser

import click

from ..archive import data_folder, open_archive
from ..demo.season import DEVICE, Season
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
    """Make up a club's season, in an archive apart from yours, and open its report."""
    folder = data_folder().absolute() / "demo"
    report = folder / "report.html"
    with open_archive(folder) as archive:
        with archive.transaction():
            if not any(entry.device == DEVICE for entry in archive.entries()):
                Season(archive).play()
        entries = [entry for entry in archive.entries() if not entry.hidden]
        print(f"A made-up season of {len(entries)} games.")
        write_report(archive, entries, report, language)
    print(f"To try the other commands on these games, set TALLYBOX_HOME to {folder}")
    if not no_open:
        webbrowser.open(report.as_uri())
