"""`tallybox games`."""

import os
from pathlib import Path

import click

from ..link.documents import can_play, read_slots
from ..link.protocol import Link, connect
from ..own_games import presets
from ..own_games.counter_keys import Description
from ..own_games.explanation import explained, players_of
from ..own_games.game_file import load
from ..problem import Problem
from ..terminal import as_json, plain, print_table
from ..words.lettering import tidy
from .options import ListsByDefault, json_option, port_option

EXAMPLES = """\b
Examples:
  tallybox games check magic.toml    needs no device
  tallybox games check commander     a preset, by its name
  tallybox games add magic.toml
  tallybox games list
  tallybox games remove Magic
"""
_file = click.argument("file", type=click.Path(path_type=Path))


@click.group("games", cls=ListsByDefault, epilog=EXAMPLES)
def command() -> None:
    """Put your own games on the device. A short TOML file describes each."""


@command.command()
@_file
@json_option
def check(file: Path, in_json: bool) -> None:
    """Check a file, or a preset by its name, and say how it is understood."""
    path = _file_or_preset(file)
    game = load(path)
    lines = explained(game) + [f"To make your own from this preset, copy {path}"] * (path != file)
    print(as_json(game, indent=2) if in_json else "\n".join(lines))


@command.command()
@_file
@port_option
def add(file: Path, port: str | None) -> None:
    """Check a file and send it. It replaces a game of the same title."""
    game = load(_file_or_preset(file))
    with connect(port) as link:
        if not can_play(link, game):
            raise Problem(
                f"The device's firmware is too old for some keys of {plain(str(file))}.\n"
                "Update it with `tallybox flash`, which keeps its games."
            )
        stored = read_slots(link)
        held = {slot: one for slot, one in stored.items() if one}
        same = _called(held, game["title"]) or _called(held, game.get("shown", ""))
        slots = same or [slot for slot in stored if slot not in held]
        if not slots:
            raise Problem(
                f"The device holds {len(stored)} games of your own, and has no room for more.\n"
                "Make some with `tallybox games remove TITLE`."
            )
        if same and held[same[0]]["title"].casefold() != game["title"].casefold():
            other = plain(held[same[0]]["title"])
            raise Problem(f"On the device that title reads like {other}. Change or remove one.")
        link.put(slots[0], game)
    print(f"{'Replaced' if same else 'Added'} {game['title']}. It is on the device's home screen.")


@command.command("list")
@port_option
@json_option
def list_games(port: str | None, in_json: bool) -> None:
    """List your own games on the device."""
    with connect(port) as link:
        games = list(_held(link).values())
    if in_json:
        print(as_json(games, indent=2))
    elif games:
        print_table(("Title", "Players", "Counters"), list(map(_row, games)), wrap={2})
    else:
        print("The device has no games of your own. Add one with `tallybox games add FILE`.")


@command.command()
@click.argument("title", nargs=-1, required=True)
@port_option
def remove(title: tuple[str, ...], port: str | None) -> None:
    """Take a game off the device. Its logs stay, and still open."""
    typed = " ".join(title)
    with connect(port) as link:
        held = _held(link)
        slots = _called(held, typed)
        if not slots:
            titles = ", ".join(game["title"] for game in held.values()) or "none"
            raise Problem(plain(f"The device has no game called {typed!r}. It has: {titles}."))
        link.put(slots[0], None)
    print(plain(f"Removed {held[slots[0]]['title']}. The games played of it are kept."))


def _file_or_preset(file: Path) -> Path:
    if os.path.isfile(file) or file.suffix or len(file.parts) != 1:
        return file
    if name := presets.find(file.name):
        return presets.path_of(name)
    raise Problem(
        plain(f"Cannot read {file}: there is no such file, and no such preset.")
        + f"\nThe presets: {', '.join(presets.names())}."
    )


def _held(link: Link) -> dict[str, Description]:
    return {slot: game for slot, game in read_slots(link).items() if game}


def _called(held: dict[str, Description], typed: str) -> list[str]:
    """The slots with that title, then those that the device shows so."""
    wanted = (tidy(typed) or "").casefold()
    return [
        slot
        for key in ("title", "shown")
        for slot, game in held.items()
        if key in game and game[key].casefold() == wanted
    ]


def _row(game: Description) -> list[str]:
    try:
        return [game["title"], players_of(game), ", ".join(one["name"] for one in game["counters"])]
    except (LookupError, TypeError):  # from a later release
        return [game["title"], "", ""]
