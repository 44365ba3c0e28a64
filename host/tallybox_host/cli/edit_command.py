"""`tallybox edit`."""

import sys
from collections.abc import Sequence
from functools import partial
from typing import Any

import click

from ..archive import Archive, Entry, open_archive
from ..archive.evenings import evenings
from ..editing import merging
from ..editing.correcting import Correction, correct
from ..problem import Problem
from ..report.narration import Narrator
from ..terminal import plain
from .game_filter import GameFilter, complete_id, filter_options
from .options import result_options

EXAMPLES = """\b
Examples:
  tallybox edit last --evening --date friday --place "The club"
  tallybox edit 3f9a --players "Anna, Ben"    in seat order
  tallybox edit 3f9a --scores "61, 74"
  tallybox edit 3f9a --winner Ben
  tallybox edit 3f9a --note ""                empty takes an edit back
  tallybox edit 3f9a --hide
  tallybox edit --game Hearts --lowest        every game that the filters pick
  tallybox edit --merge Anya Anna             Anya is Anna, in every game
  tallybox edit --merge Anya Anya             no longer
"""


@click.command("edit", epilog=EXAMPLES)
@click.argument("ids", metavar="[ID|last]...", nargs=-1, shell_complete=complete_id)
@click.option("--evening", is_flag=True, help="Edit every game of that game's evening.")
@click.option("--date", metavar="DATE", help="The day, with the time if you know it.")
@click.option("--players", metavar="NAMES", help="A name for each seat, with commas between.")
@result_options
@click.option("--title", help="What was played.")
@click.option("--place", help="Where it was played.")
@click.option("--note", help="Anything worth remembering.")
@click.option(
    "--hide/--unhide", "hidden", default=None, help="Leave it out of lists, statistics and exports."
)
@click.option(
    "--ignore/--count", "ignored", default=None, help="Leave it out of the statistics only."
)
@click.option("--merge", nargs=2, metavar="SPELLING NAME", help="Two names or titles are one.")
@partial(filter_options, place="--at")
@click.option("--yes", is_flag=True, help="Do not ask before changing what the filters pick.")
def command(
    ids: tuple[str, ...],
    wanted: GameFilter,
    yes: bool,
    evening: bool,
    merge: tuple[str, str] | None,
    winners: tuple[str, ...],
    **options: Any,
) -> None:
    """Correct what the archive says of games. The logs stay as they are, and syncs keep edits."""
    typed = Correction(winners=winners or None, **options)
    if merge and (ids or wanted or typed):
        raise Problem("--merge works on every game. Give it alone.")
    if not merge and not typed:
        raise Problem("Nothing to change. `tallybox edit --help` lists what can be.")
    if typed and not (ids or wanted):
        raise Problem("No game is named. Give its id, `last`, or a filter such as --game.")
    with open_archive(create=False) as archive:
        if merge:
            print("\n".join(map(plain, merging.merge(archive, *merge))))
            return
        chosen, others = _by_evening(archive, _picked(archive, ids, wanted, typed), evening)
        if wanted and len(chosen) > 1 and not yes:
            _confirm(archive, chosen, typed, evening)
        for entry in correct(archive, chosen, typed, evening):
            print(Narrator(entry).in_full())
    if undated := sum(entry.estimated for entry in others if typed.date):
        click.echo(f"Add --evening to date that evening's other games too: {undated}.", err=True)


def _picked(
    archive: Archive, ids: Sequence[str], wanted: GameFilter, typed: Correction
) -> set[str]:
    """Filters alone pick hidden games only in order to unhide them."""
    named = {archive.find(id).id for id in ids}
    if not wanted:
        return named
    hidden = None if named else typed.hidden is False
    found = {one.id for one in wanted.pick(archive.entries(), archive.merges().people, hidden)}
    if not (found := found & named if named else found):
        raise Problem("No game matches, so nothing is changed. Try fewer filters.")
    return found


def _by_evening(archive: Archive, ids: set[str], whole: bool) -> tuple[list[Entry], list[Entry]]:
    """The games to edit, and the others of their evenings."""
    found = [games for games in evenings(archive.entries()) if any(one.id in ids for one in games)]
    chosen = [entry for games in found for entry in games if whole or entry.id in ids]
    return chosen, [entry for games in found for entry in games if not (whole or entry.id in ids)]


def _confirm(archive: Archive, chosen: list[Entry], typed: Correction, evening: bool) -> None:
    with archive.trial():
        after = correct(archive, chosen, typed, evening)
    told = [[Narrator(one).in_full() for one in pair] for pair in zip(chosen, after, strict=True)]
    for was, now in told:
        print(f"  {was}" if was == now else f"- {was}\n+ {now}")
    if not sys.stdin.isatty():
        raise Problem(f"Nothing is changed yet. Add --yes to edit these {len(chosen)} games.")
    if not click.confirm(f"Edit these {len(chosen)} games?"):
        raise Problem("Nothing is changed.")
