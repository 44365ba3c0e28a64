"""`tallybox restore`."""

from datetime import date

import click

from ..archive import Archive, open_archive
from ..link.backing_up import lacking
from ..link.documents import Contents, clear, in_words, read_documents, restore
from ..link.protocol import connect
from ..problem import Problem
from ..terminal import plain
from .options import port_option

EXAMPLES = """\b
Examples:
  tallybox flash && tallybox restore
  tallybox restore --from 984a    if this PC has synced several devices
"""


@click.command("restore", epilog=EXAMPLES)
@click.option("--from", "typed", metavar="DEVICE", help="The start of the old device's id.")
@click.option("--all", "removed", is_flag=True, help="Also what seems removed on purpose.")
@port_option
def command(typed: str | None, removed: bool, port: str | None) -> None:
    """Put the people, settings and own games that a sync has kept on a new or wiped board.

    It only adds: what the device has already stays as it is.
    """
    with open_archive(create=False) as archive:
        sources = _sources(archive, typed)
        with connect(port) as link:
            documents, damaged = read_documents(link)
            if damaged:
                clear(link, damaged)
                print(f"Cleared what was damaged: {', '.join(map(in_words, damaged))}.")
                documents, _ = read_documents(link)
            target = link.hello.device
            offers = {one: lacking(archive, one, target, documents, removed) for one in sources}
            source = _choose(archive, [one for one in sources if offers[one]], target)
            if not source:
                more = any(lacking(archive, one, target, documents, True) for one in sources)
                but = ", but for what was removed. --all adds that" * more
                print(f"The device already has all that this PC has kept{but}.")
                return
            wanted = offers[source]
            restored = restore(link, documents, wanted)
        print(plain(f"From {_described(archive, source)}:"))
    for line in _lines(restored):
        print(plain(line))
    if left := wanted - restored:
        raise Problem(
            plain(f"The device cannot take these. {' '.join(_lines(left))}")
            + "\nMake room on it, or update it with `tallybox flash`, and restore again."
        )


def _sources(archive: Archive, typed: str | None) -> list[str]:
    devices = list(dict.fromkeys(backup.device for backup in archive.documents.all()))
    if not devices:
        raise Problem(
            "This PC has kept no device's people, settings or games.\n"
            "Run `tallybox sync` with the old device, or `tallybox import` a backup."
        )
    named = [device for device in devices if device.startswith((typed or "").strip().lower())]
    if not named:
        raise Problem(f"No device has the id {typed!r}.\n{_choices(archive, devices)}")
    return named


def _choose(archive: Archive, useful: list[str], target: str) -> str:
    """The device's own backup comes first. Returns "" if none has anything to add."""
    if target in useful:
        return target
    if len(useful) > 1:
        raise Problem(f"This PC has synced several devices.\n{_choices(archive, useful)}")
    return useful[0] if useful else ""


def _choices(archive: Archive, devices: list[str]) -> str:
    return plain(f"Give --from one of: {'; '.join(_described(archive, one) for one in devices)}.")


def _described(archive: Archive, device: str) -> str:
    day = date.fromtimestamp(archive.documents.of(device)[-1].taken)
    return f"device {device}, last synced on {day}"


def _lines(contents: Contents) -> list[str]:
    parts = {
        "People": [name for name, _ in contents.people],
        "Own games": [game["title"] for game in contents.games],
        "Settings": [
            key if value is True else f"{key} {value}" for key, value in contents.settings.items()
        ],
    }
    return [f"{kind}: {', '.join(names)}." for kind, names in parts.items() if names]
