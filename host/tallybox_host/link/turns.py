"""How `tallybox open`, which keeps a port open all evening, makes way for the other commands.

A command holds one lock until it ends, since `flash` closes its port and opens it again. The page
holds another while it has a port open, and lets both go when it finds the first one taken.
"""

import contextlib

import click
from filelock import BaseFileLock, FileLock, Timeout

from ..archive import data_folder

_LOOK_S, _LET_GO_S = 0.2, 5  # the page takes the first lock for a moment, to see if it is free


def ask_for_ports() -> None:
    """Returns once the page has closed its port. Outside a command it does nothing."""
    context = click.get_current_context(silent=True)
    if not context or __name__ in context.meta or not data_folder().is_dir():
        return
    context.meta[__name__] = True
    with contextlib.suppress(OSError):  # as a Timeout is. Opening the port then says what is wrong
        context.find_root().with_resource(_lock("wanted").acquire(_LOOK_S))
        with _lock("held").acquire(_LET_GO_S):
            pass


def wanted() -> bool:
    try:
        with _lock("wanted").acquire(0):
            return False
    except Timeout:
        return True


def holding() -> BaseFileLock:
    return _lock("held")


def _lock(name: str) -> BaseFileLock:
    return FileLock(data_folder() / f"port-{name}.lock")
