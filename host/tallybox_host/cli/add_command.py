"""`tallybox add`."""

from datetime import date
from itertools import count

import click

from ..archive import open_archive
from ..import_export.new_play import Spellings, new_play
from ..report.narration import Narrator
from ..typed.dates import read_day
from ..typed.results import (
    LONGEST_NOTE,
    read_name,
    read_names,
    read_scores,
    read_text,
    read_winners,
)
from .options import winner_option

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
@click.option("--scores", default="", metavar="SCORES", help="One for each player, in that order.")
@winner_option
@click.option("--lowest", is_flag=True, help="The lowest score wins.")
@click.option("--date", "day", metavar="DATE", help="The day, if not today, and maybe the time.")
@click.option(
    "--minutes", type=click.IntRange(0, 100_000), default=0, metavar="N", help="Its length."
)
@click.option("--place", default="", help="Where it was played.")
@click.option("--note", default="", help="Anything worth remembering.")
def command(
    title: tuple[str, ...],
    players: str,
    scores: str,
    winners: tuple[str, ...],
    lowest: bool,
    day: str | None,
    minutes: int,
    place: str,
    note: str,
) -> None:
    """Record a game that was played without the device. The highest score wins; ties share."""
    names = read_names(players.strip(" ,"))
    play = new_play(
        read_name(" ".join(title), "The title"),
        names,
        read_scores(scores, len(names)) if scores and names else [None] * len(names),
        read_winners(winners, [[name] for name in names]),
        lowest,
    )
    play.date, play.seconds = read_day(day) if day else str(date.today()), minutes * 60
    play.place, play.note = read_text("--place", place), read_text("--note", note, LONGEST_NOTE)
    with open_archive() as archive, archive.transaction():
        id = next(id for id in map(play.id, count()) if not archive.holds(id))
        entry = archive.add(Spellings(archive).apply(play), id).entry
    print(Narrator(entry).in_full())
