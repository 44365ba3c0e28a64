"""`tallybox players`."""

import click

from ..archive import open_archive
from ..archive.corrections import PERSON
from ..link import people
from ..link.protocol import connect
from ..problem import Problem
from ..terminal import as_json, plain
from .options import ListsByDefault, json_option, port_option

EXAMPLES = """\b
Examples:
  tallybox players
  tallybox players add Anna "Jean Luc" Борис
  tallybox players rename Anna Anya
  tallybox players remove Anya
"""
_names = click.argument("names", nargs=-1, required=True)


@click.group("players", cls=ListsByDefault, epilog=EXAMPLES)
def command() -> None:
    """List or change the people whom the device remembers."""


@command.command("list")
@port_option
@json_option
def list_people(port: str | None, in_json: bool) -> None:
    """List them, and how the device shows a name that its font lacks."""
    with connect(port) as link:
        known = link.get("people") or []
    if in_json:
        print(as_json([{"name": name, "shown": shown} for name, shown in known], indent=2))
    else:
        nobody = "The device remembers nobody. Add people with `tallybox players add NAME`."
        print("\n".join(map(_line, known)) or nobody)


@command.command()
@_names
@port_option
def add(names: tuple[str, ...], port: str | None) -> None:
    """Add people: all of them, or if there is no room none."""
    lines = []
    wanted = list(map(people.checked, names))
    with connect(port) as link:
        before = known = link.get("people") or []
        for name in wanted:
            new = not people.find(known, name)
            known = people.added(known, name) if new else known
            lines.append(f"{'Added' if new else 'Already there:'} {_found(known, name)}")
        if known != before:
            link.put("people", known)
    with open_archive(create=False) as archive:
        merged = archive.merges().people
    lines += [_reads_as(name, merged[name]) for name in wanted if name in merged]
    print("\n".join(lines))


@command.command()
@_names
@port_option
def remove(names: tuple[str, ...], port: str | None) -> None:
    """Forget people. Their games keep the name."""
    with connect(port) as link:
        before = known = link.get("people") or []
        for name in dict.fromkeys(names):
            known = people.removed(known, name)
        link.put("people", known)
    print("\n".join(f"Removed {plain(one[0])}" for one in before if one not in known))


@command.command()
@click.argument("old")
@click.argument("new")
@port_option
def rename(old: str, new: str, port: str | None) -> None:
    """Change a name. Their record and rating follow."""
    new = people.checked(new)
    with connect(port) as link:
        before = link.get("people") or []
        others = people.removed(before, old)
        old = next(one[0] for one in before if one not in others)
        if people.find(others, new):
            raise Problem(f"The device knows a {new} already. Choose another name, or remove one.")
        known = people.added(others, new)
        unsynced = not all(log.synced for log in link.logs())
        link.put("people", known)
    print(f"Renamed {plain(old)} to {_found(known, new)}")
    with open_archive(create=unsynced) as archive:
        played = any(one.name == old for entry in archive.entries() for one in entry.players)
        if old != new and (played or unsynced):
            archive.merges().merge(PERSON, old, new)
            print(_reads_as(old, new))


def _reads_as(spelling: str, name: str) -> str:
    parting = f'tallybox edit --merge "{spelling}" "{spelling}"'
    return plain(f"On this PC, {spelling} reads as {name} in every game. `{parting}` parts them.")


def _found(known: people.People, name: str) -> str:
    return _line(people.find(known, name) or [name, name])


def _line(person: list[str]) -> str:
    name, shown = person
    return plain(name if name == shown else f"{name} (on the device: {shown})")
