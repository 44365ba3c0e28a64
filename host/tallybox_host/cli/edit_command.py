"""`tallybox edit`."""

import csv
import unicodedata
from datetime import date, timedelta
from typing import Any

import click

from ..archive import Archive, Entry, open_archive
from ..problem import Problem
from ..report.narration import Narrator
from ..text.terminal import plain
from .game_filter import complete_id

LONGEST_NAME, LONGEST_NOTE = 100, 2000
EXAMPLES = """\b
Examples:
  tallybox edit last --date yesterday --place "The club"
  tallybox edit 3f9a --players "Anna, Ben"    in seat order
  tallybox edit 3f9a --note ""                empty takes an edit back
  tallybox edit 3f9a --hide
  tallybox edit --merge Anya Anna             Anya is Anna, in every game
  tallybox edit --merge Anya Anya             no longer
"""


@click.command("edit", epilog=EXAMPLES)
@click.argument("ids", metavar="[ID|last]...", nargs=-1, shell_complete=complete_id)
@click.option("--date", "day", metavar="DATE", help="The day, with the time if you know it.")
@click.option("--players", metavar="NAMES", help="A name for each seat, with commas between.")
@click.option("--place", help="Where it was played.")
@click.option("--note", help="Anything worth remembering.")
@click.option(
    "--hide/--unhide", default=None, help="Leave it out of lists, statistics and exports."
)
@click.option("--merge", nargs=2, metavar="SPELLING NAME", help="Two spellings are one person.")
def command(
    ids: tuple[str, ...],
    day: str | None,
    players: str | None,
    place: str | None,
    note: str | None,
    hide: bool | None,
    merge: tuple[str, str] | None,
) -> None:
    """Correct what the archive says of games. The logs stay as they are, and syncs keep edits."""
    given = {
        "date": day and _date(day),
        "players": players and _names(players),
        "place": place and _text("--place", place, LONGEST_NAME),
        "note": note and _text("--note", note, LONGEST_NOTE),
        "hidden": hide,
    }
    changes = {key: value for key, value in given.items() if value is not None}
    if merge and (ids or changes):
        raise Problem("--merge works on every game. Give it alone.")
    if not merge and not changes:
        raise Problem(
            "Nothing to change. Add --date, --players, --place, --note, --hide or --merge."
        )
    if changes and not ids:
        raise Problem("No game is named. Give its id, or `last`.")
    with open_archive(create=False) as archive:
        with archive.transaction():
            entries = [archive.find(id) for id in ids]
            lines = [_merge(archive, *merge)] if merge else []
            lines += [_edit(archive, entry, changes) for entry in entries]
        print("\n".join(map(plain, lines)))


def _edit(archive: Archive, entry: Entry, changes: dict[str, Any]) -> str:
    names, seats = changes.get("players"), len(entry.players)
    if names and len(names) != seats:
        raise Problem(
            f"Game {entry.short_id} has {seats} seats, but --players gives {len(names)}.\n"
            f"Give one name for each, in this order: {plain(Narrator(entry).players())}."
        )
    archive.edit(entry.id, changes)
    narrator = Narrator(archive.entry(entry.id))
    hidden = " (hidden)" * narrator.entry.hidden
    return "; ".join(
        filter(None, [narrator.headline() + hidden, narrator.circumstances(), narrator.entry.note])
    )


def _merge(archive: Archive, spelling: str, name: str) -> str:
    spelling, name = (_text("--merge", one, LONGEST_NAME) for one in (spelling, name))
    if not spelling or not name:
        raise Problem("--merge has an empty name. Give the spelling, then the name to keep.")
    entries = archive.entries()
    known = {player.name for entry in entries for player in entry.players} | set(
        archive.spellings()
    )
    if spelling not in known:
        raise Problem(f"Nobody is spelt {spelling!r}. `tallybox stats` lists the players.")
    archive.merge(spelling, name)
    meant = archive.spellings().get(spelling)
    return f"{spelling} now reads as {meant}." if meant else f"{spelling} is a name of its own."


def _date(typed: str) -> str:
    from ..text.typed_dates import read_date

    read = read_date(typed)
    if read.first != read.last:
        raise Problem(f"{typed!r} is more than one day. Give the day too, like {read.first}.")
    if read.first > date.today() + timedelta(1):  # a day's grace for time zones
        raise Problem(f"{read.first} has not come yet. Give the day that the game was played.")
    return f"{read.first}T{read.at:%H:%M}" if read.at else str(read.first)


def _names(typed: str) -> list[str]:
    """A name with a comma in it goes in double quotes."""
    row = next(csv.reader([" ".join(typed.splitlines())[:10000]], skipinitialspace=True), [])
    return [_text("A name", name, LONGEST_NAME) for name in row]


def _text(what: str, typed: str, longest: int) -> str:
    if len(typed) > longest:
        raise Problem(f"{what} has {len(typed)} characters. Keep it to {longest}.")
    try:
        typed.encode()
    except UnicodeError:
        raise Problem(f"{what} is not valid text. Set the terminal to UTF-8.") from None
    return unicodedata.normalize("NFC", typed.strip())
