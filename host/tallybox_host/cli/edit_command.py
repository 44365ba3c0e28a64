"""`tallybox edit`."""

from datetime import datetime, timedelta
from typing import Any

import click

from ..archive import Archive, Entry, open_archive
from ..archive.corrections import PERSON
from ..archive.evenings import evenings
from ..archive.ranking import HIGHEST, LOWEST
from ..problem import Problem
from ..report.narration import Narrator
from ..terminal import plain
from ..typed.results import (
    LONGEST_NOTE,
    read_name,
    read_names,
    read_scores,
    read_text,
    read_winners,
)
from .game_filter import complete_id
from .options import winner_option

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
@click.option("--date", "day", metavar="DATE", help="The day, with the time if you know it.")
@click.option("--players", metavar="NAMES", help="A name for each seat, with commas between.")
@click.option("--scores", metavar="SCORES", help="A score for each seat, with commas between.")
@winner_option
@click.option("--lowest/--highest", default=None, help="Which score wins.")
@click.option("--title", help="What was played.")
@click.option("--place", help="Where it was played.")
@click.option("--note", help="Anything worth remembering.")
@click.option(
    "--hide/--unhide", default=None, help="Leave it out of lists, statistics and exports."
)
@click.option("--merge", nargs=2, metavar="SPELLING NAME", help="Two spellings are one person.")
def command(
    ids: tuple[str, ...],
    evening: bool,
    day: str | None,
    players: str | None,
    scores: str | None,
    winners: tuple[str, ...],
    lowest: bool | None,
    title: str | None,
    place: str | None,
    note: str | None,
    hide: bool | None,
    merge: tuple[str, str] | None,
) -> None:
    """Correct what the archive says of games. The logs stay as they are, and syncs keep edits."""
    from ..typed.dates import read_day

    given = {
        "date": day and read_day(day),
        "players": players and read_names(players),
        "scores": scores,
        "winners": [name for name in winners if name.strip()] if winners else None,
        "order": None if lowest is None else LOWEST if lowest else HIGHEST,
        "title": title and read_name(title, "--title"),
        "place": place and read_text("--place", place),
        "note": note and read_text("--note", note, LONGEST_NOTE),
        "hidden": hide,
    }
    changes = {key: value for key, value in given.items() if value is not None}
    if merge and (ids or changes):
        raise Problem("--merge works on every game. Give it alone.")
    if not merge and not changes:
        raise Problem("Nothing to change. `tallybox edit --help` lists what can be.")
    if changes and not ids:
        raise Problem("No game is named. Give its id, or `last`.")
    with open_archive(create=False) as archive, archive.transaction():
        named = [archive.find(id).id for id in ids]
        lines = [_merge(archive, *merge)] if merge else []
        undated = 0
        for games in evenings(archive.entries()):
            chosen = [entry for entry in games if entry.id in named]
            if chosen and evening:
                chosen = games
            elif chosen and day:
                undated += sum(entry.estimated for entry in games if entry not in chosen)
            for entry in chosen:
                later = _after(games[0], entry, changes) if evening else {}
                lines.append(_edit(archive, entry, changes | later))
    print("\n".join(map(plain, lines)))
    if undated:
        click.echo(f"Add --evening to date that evening's other games too: {undated}.", err=True)


def _after(first: Entry, entry: Entry, changes: dict[str, Any]) -> dict[str, str]:
    """A time typed for an evening is that of its first game. The device's clock gives the rest."""
    if "T" not in changes.get("date", "") or not (first.clock and entry.clock):
        return {}
    began = datetime.fromisoformat(changes["date"]) + timedelta(0, entry.clock[1] - first.clock[1])
    return {"date": began.isoformat("T", "minutes")}


def _edit(archive: Archive, entry: Entry, changes: dict[str, Any]) -> str:
    names, seats = changes.get("players"), len(entry.players)
    if names and len(names) != seats:
        raise Problem(
            f"Game {entry.short_id} has {seats} seats, but --players gives {len(names)}.\n"
            f"Give one name for each, in this order: {plain(Narrator(entry).players())}."
        )
    if changes.get("scores"):
        changes["scores"] = read_scores(changes["scores"], seats)
    elif "scores" in changes:
        changes.setdefault("order", 0)
    if changes.get("order") and not (entry.scored or changes.get("scores")):
        raise Problem(f"Game {entry.short_id} has no scores. Add --scores.")
    if changes.get("winners"):
        narrator = Narrator(entry)
        called = [
            [names[at] if names else narrator.name(player), narrator.role(player)]
            for at, player in enumerate(entry.players)
        ]
        changes["winners"] = read_winners(changes["winners"], called)
    archive.edit(entry.id, changes)
    return Narrator(archive.entry(entry.id)).in_full()


def _merge(archive: Archive, spelling: str, name: str) -> str:
    spelling, name = (read_text("--merge", one) for one in (spelling, name))
    if not spelling or not name:
        raise Problem("--merge has an empty name. Give the spelling, then the name to keep.")
    known = {player.name for entry in archive.entries() for player in entry.players}
    if spelling not in known | set(archive.merges().people):
        raise Problem(f"Nobody is spelt {spelling!r}. `tallybox stats` lists the players.")
    archive.merges().merge(PERSON, spelling, name)
    meant = archive.merges().people.get(spelling)
    return f"{spelling} now reads as {meant}." if meant else f"{spelling} is a name of its own."
