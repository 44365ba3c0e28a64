"""`tallybox add`."""

from typing import Any

import click

from ..archive import open_archive
from ..editing.adding import TypedPlay, add_play
from ..report.narration import Narrator
from .options import result_options

EXAMPLES = """\b
Examples:
  tallybox add Azul --players "Anna, Ben" --scores "61, 74"
  tallybox add Hearts --players "Anna, Ben, Vera" --scores "48, 102, 77" --lowest
  tallybox add Chess --players "Anna, Ben" --winner Ben --date yesterday
  tallybox add Pandemic --players "Anna, Ben" --winner everybody
"""


@click.command("add", epilog=EXAMPLES)
@click.argument("title", nargs=-1, required=True)
@click.option("--players", metavar="NAMES", required=True, help="With commas between.")
@result_options
@click.option("--date", metavar="DATE", help="The day, if not today, and maybe the time.")
@click.option("--minutes", type=click.IntRange(0, 100_000), metavar="N", help="Its length.")
@click.option("--place", help="Where it was played.")
@click.option("--note", help="Anything worth remembering.")
def command(title: tuple[str, ...], players: str, **options: Any) -> None:
    """Record a game that was played without the device. The highest score wins; ties share."""
    given = {field: value for field, value in options.items() if value}
    with open_archive() as archive:
        entry = add_play(archive, TypedPlay(" ".join(title), players, **given))
    print(Narrator(entry).in_full())
