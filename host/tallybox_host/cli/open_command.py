"""`tallybox open`."""

import contextlib
import gc
import signal
import sys
import time

import click
import filelock

from ..archive import data_folder, open_archive
from ..loopback import address_of, show
from ..problem import Problem
from ..words.wordbook import LANGUAGES

EXAMPLES = """\b
Examples:
  tallybox open
  tallybox open --port /dev/pts/3    follows the simulator that printed this port
"""


@click.command("open", epilog=EXAMPLES)
@click.option(
    "--port",
    metavar="PORT",
    help="Follow the device on this serial port, and not the one that was synced before.",
)
@click.option(
    "--language",
    type=click.Choice(LANGUAGES, case_sensitive=False),
    help="The page's language, in place of the browser's.",
)
def command(port: str | None, language: str | None) -> None:
    """Open the record book and the live table in a browser. Ctrl-C ends it."""
    from ..web.follower import Follower
    from ..web.shelf import Shelf
    from ..web.site import serving

    with open_archive():  # says now what is wrong with it, and makes its folder
        note = data_folder() / "page-port"
    try:
        only_one = filelock.FileLock(data_folder() / "page.lock").acquire(timeout=0)
    except filelock.Timeout as error:
        address = address_of(int(note.read_text()))
        if port or language:
            raise Problem(f"The page is already open at {address}\nStop it first.") from error
        show(address, wait_s=3)
        return
    gc.set_threshold(100_000)  # at the usual 700, a large archive takes a tenth longer
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    shelf = Shelf()
    with (
        only_one,
        Follower(port) as follower,
        serving(note, shelf, follower, language) as address,
        contextlib.suppress(KeyboardInterrupt),
    ):
        show(address)
        while True:
            with contextlib.suppress(Problem):  # a page will say it
                shelf.prepare()
            time.sleep(0.3)
