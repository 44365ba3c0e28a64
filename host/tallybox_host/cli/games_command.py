"""`tallybox games`."""

from pathlib import Path

import click

from tallybox_device.storage.settings import OWN_SLOTS

from ..device.lettering import tidy
from ..device.link import Link, connect
from ..own_games.game_file import Description, load
from ..problem import Problem
from ..text.terminal import as_json, plain, print_table
from .options import ListsByDefault, json_option, port_option

EXAMPLES = """\b
Examples:
  tallybox games check magic.toml    needs no device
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
    """Check a file and say how it is understood."""
    game = load(file)
    print(as_json(game, indent=2) if in_json else "\n".join(_explained(game)))


@command.command()
@_file
@port_option
def add(file: Path, port: str | None) -> None:
    """Check a file and send it. It replaces a game of the same title."""
    game = load(file)
    with connect(port) as link:
        held = _held(link)
        same = _called(held, game["title"]) or _called(held, game.get("shown", ""))
        slots = same or [slot for slot in OWN_SLOTS if slot not in held]
        if not slots:
            raise Problem(
                f"The device holds {len(OWN_SLOTS)} games of your own, and has no room for more.\n"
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


def _held(link: Link) -> dict[str, Description]:
    return {slot: game for slot in OWN_SLOTS if (game := link.get(slot))}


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
        return [game["title"], _span(game), ", ".join(one["name"] for one in game["counters"])]
    except (LookupError, TypeError):  # from a later release
        return [game["title"], "", ""]


def _span(game: Description) -> str:
    return "-".join(map(str, dict.fromkeys(game["players"])))


def _explained(game: Description) -> list[str]:
    shown = f" (on the device: {game['shown']})" if "shown" in game else ""
    names = [one["name"] for one in game["counters"]]
    lines = [f"{game['title']}{shown}. Players: {_span(game)}{', in turns' * ('turns' in game)}."]
    for one in game["counters"]:
        parts = ["shared" if "shared" in one else "for each player"]
        parts += [f"starts at {' or '.join(map(str, one['start']))}"]
        parts += [f"from {one['min']} to {one['max']}"]
        parts += ["back to its start each turn"] * ("reset" in one)
        parts += [f"{one['gain']:+} each turn"] if "gain" in one else []
        for key, verb in (("win_at", "wins"), ("lose_at", "loses")):
            if key in one:
                beyond = "more" if one[key] > one["start"][0] else "less"
                parts.append(f"{verb} at {one[key]} or {beyond}")
        lines.append(f"{one['name']}: {', '.join(parts)}.")
    if "marker" in game:
        holder = "the first player" if "first_holds" in game else "nobody"
        lines.append(f"Marker: {game['marker']}, which {holder} holds at the start.")
    if "combat" in game:
        lines.append(f"Combat damages {names[game['combat']]}. Ties are won by: {game['ties']}.")
    if "rounds" in game:
        lines.append(f"The game ends after round {game['rounds']}.")
    return lines + [f"The {k} {names[game[k]]} wins." for k in ("most", "least") if k in game]
