"""`tallybox show`."""

import click

from ..archive import open_archive
from ..archive.playback import Playback
from ..import_export.as_json import game_object, move_objects
from ..report.narration import Narrator, clock, word
from ..terminal import as_json, plain, print_heading, print_table
from .game_filter import complete_id
from .options import json_option, language_option

EXAMPLES = """\b
Examples:
  tallybox show last
  tallybox show 3f9a --undone
  tallybox show last --language ru
"""


@click.command("show", epilog=EXAMPLES)
@click.argument("id", metavar="[ID|last]", default="last", shell_complete=complete_id)
@click.option("--undone", is_flag=True, help="Also tell the moves that were undone.")
@click.option("--secrets", is_flag=True, help="Tell a running game's hidden cards too.")
@language_option
@json_option
def command(id: str, undone: bool, secrets: bool, language: str, in_json: bool) -> None:
    """Tell one game move by move. The start of an id is enough."""
    with open_archive(create=False) as archive:
        entry = archive.find(id)
        playback = archive.playback(entry)
    narrator = Narrator(entry, language)
    moves = move_objects(narrator, playback, undone, secrets)
    if in_json:
        print(as_json(game_object(narrator) | {"moves": moves}, indent=2))
        return
    print_heading(f"{narrator.title}: {narrator.players()}".removesuffix(": "))
    for line in (f"{entry.id}, {narrator.circumstances()}", *entry.note.splitlines()):
        print(plain(line))
    if moves:
        print()
        rows = [
            [
                str(move["number"] or ""),
                clock(move["seconds"]),
                word(language, "undone", move["text"]) if move["undone"] else move["text"],
            ]
            for move in moves
        ]
        print_table(["#", word(language, "time"), word(language, "move")], rows, {0, 1}, {2})
    _print_end(narrator, playback)
    if playback.secret and not secrets:
        print(word(language, "secrets-kept"), word(language, "secrets-flag"))
    if damage := narrator.damage():
        click.echo(damage, err=True)


def _print_end(narrator: Narrator, playback: Playback) -> None:
    language, entry = narrator.language, narrator.entry
    if last_screen := narrator.last_screen(playback):
        print()
        print_table(["", ""], last_screen, wrap={0, 1}, title=word(language, "on-the-table"))
    if entry.state == "finished":
        print()
        headings = [word(language, "rank"), word(language, "player"), narrator.unit()]
        rows = [
            [str(one.rank or ""), narrator.label(one), "" if one.score is None else str(one.score)]
            for one in entry.ranking
        ]
        shown = slice(None if entry.scored else 2)
        print_table(headings[shown], [row[shown] for row in rows], {0, 2}, {1})
    print()
    key = "result-corrected" if entry.corrected and not entry.added else "result-is"
    print_heading(word(language, key, narrator.result()))
    if entry.played_on:
        print(narrator.correction())
