"""`tallybox edit`."""

from typing import Any

import click

from ..archive import Archive, Entry, open_archive
from ..archive.evenings import evenings
from ..editing import merging
from ..editing.correcting import Correction, correct
from ..problem import Problem
from ..report.narration import Narrator
from ..terminal import plain
from .game_filter import complete_id
from .options import result_options

EXAMPLES = """\b
Examples:
  tallybox edit last --evening --date friday --place "The club"
  tallybox edit 3f9a --players "Anna, Ben"    in seat order
  tallybox edit 3f9a --scores "61, 74"
  tallybox edit 3f9a --winner Ben
  tallybox edit 3f9a --note ""                empty takes an edit back
  tallybox edit 3f9a --hide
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
@click.option("--merge", nargs=2, metavar="SPELLING NAME", help="Two spellings are one person.")
def command(
    ids: tuple[str, ...],
    evening: bool,
    merge: tuple[str, str] | None,
    winners: tuple[str, ...],
    **options: Any,
) -> None:
    """Correct what the archive says of games. The logs stay as they are, and syncs keep edits."""
    typed = Correction(winners=winners or None, **options)
    if merge and (ids or typed):
        raise Problem("--merge works on every game. Give it alone.")
    if not merge and not typed:
        raise Problem("Nothing to change. `tallybox edit --help` lists what can be.")
    if typed and not ids:
        raise Problem("No game is named. Give its id, or `last`.")
    with open_archive(create=False) as archive, archive.transaction():
        lines = [merging.merge(archive, *merge)] if merge else []
        undated = 0
        for chosen, others in _by_evening(archive, [archive.find(id) for id in ids], evening):
            after = correct(archive, chosen, typed, evening)
            lines += [Narrator(entry).in_full() for entry in after]
            undated += sum(entry.estimated for entry in others if typed.date)
    print("\n".join(map(plain, lines)))
    if undated:
        click.echo(f"Add --evening to date that evening's other games too: {undated}.", err=True)


def _by_evening(
    archive: Archive, named: list[Entry], whole: bool
) -> list[tuple[list[Entry], list[Entry]]]:
    """For each evening that has any of them: the games to edit, and its others."""
    ids, found = {entry.id for entry in named}, []
    for games in evenings(archive.entries()):
        if any(entry.id in ids for entry in games):
            chosen = [entry for entry in games if whole or entry.id in ids]
            found.append((chosen, [entry for entry in games if not (whole or entry.id in ids)]))
    return found
