"""The options that pick games from the archive, and the completion of their ids."""

import gc
from collections.abc import Callable
from functools import wraps
from typing import Any

import click
from click.shell_completion import CompletionItem

from tallybox_engine import games

from ..archive import Archive, Entry, open_archive
from ..archive.catalogue import EMPTY
from ..problem import Problem
from ..report.narration import Narrator
from ..report.selection import Selection
from ..terminal import plain


class GameFilter(Selection):
    def among(self, archive: Archive, hidden: bool | None = False) -> list[Entry]:
        """The games that pass, oldest first. If there are none, it says why."""
        gc.set_threshold(100_000)  # at the usual 700, a large archive takes a tenth longer
        everything = archive.entries()
        found = self.pick(everything, archive.merges().people, hidden)
        if not found:
            wider = "Try fewer filters." if self or hidden else "See `tallybox list --hidden`."
            click.echo(f"No game matches. {wider}" if everything else EMPTY, err=True)
        return found


def filter_options(command: Callable[..., None], place: str = "--place") -> Callable[..., None]:
    """Adds the filters, which reach the command as `wanted`. `place` names that one's option."""

    @click.option(
        "--game",
        metavar="GAME",
        shell_complete=lambda ctx, param, start: [id for id in games.IDS if id.startswith(start)],
        help="Only this game, by id or title.",
    )
    @click.option("--player", metavar="NAME", multiple=True, help="Only with them. Repeatable.")
    @click.option("--since", metavar="DATE", help="From this day, month or year on.")
    @click.option("--until", metavar="DATE", help="To the end of this day, month or year.")
    @click.option(place, "at", metavar="PLACE", help="Only the games played there.")
    @wraps(command)
    def filtered(
        game: str, player: tuple[str, ...], since: str, until: str, at: str, **rest: Any
    ) -> None:
        command(wanted=GameFilter(game, player, since, until, at), **rest)

    return filtered


def complete_id(ctx: click.Context, param: click.Parameter, start: str) -> list[CompletionItem]:
    try:
        with open_archive(create=False) as archive:
            latest = [entry for entry in archive.entries() if entry.id.startswith(start)][-30:]
    except Problem:
        latest = []
    ids = [CompletionItem(entry.short_id, help=plain(Narrator(entry).title)) for entry in latest]
    return [CompletionItem("last")] * "last".startswith(start) + ids
