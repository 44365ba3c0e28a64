"""The firmware's loop on a Pi, from its data folder to a clean stop."""

import contextlib
import signal
import sys
from collections.abc import Iterator
from pathlib import Path

import filelock

from tallybox_device.app import App
from tallybox_device.flows.main import main
from tallybox_device.loop import Loop
from tallybox_device.storage import pack

from ..build.pack import install_pack
from ..problem import Problem
from . import hardware


def run(folder: Path, pins: dict[str, int], port: str) -> bool:
    """Until a signal, or until "Shut down" is chosen, which returns True."""
    reasons: list[int] = []  # a signal's number, or 0 for the menu's item
    for number in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
        signal.signal(number, lambda number, _: reasons.append(number))
    with _held(folder), hardware.opened(folder, pins, port) as board:
        if install_pack(Path(board.root)):
            board.commit(board.root + pack.NAME)
        board.shut_down = lambda: reasons.append(0)
        app = App(board)
        loop = Loop(app, main)
        loop.tick()
        if not app.panel.answers:
            print("No panel answers at 0x3C or 0x3D. Check the bonnet's seating.", file=sys.stderr)
        print(f"Running, with the games in {folder}. Ctrl-C stops it.", flush=True)
        while not reasons:
            board.sleep(loop.tick())
        board.stop()
        while app.keys.waiting():
            loop.tick()
        saved = app.save()
        with contextlib.suppress(OSError):
            if app.panel.answers:  # or it would keep its picture for as long as it has power
                board.display.light(0)
    if not saved:
        print(f"The last moves were not saved. Is the disk of {folder} full?", file=sys.stderr)
    return 0 in reasons


@contextlib.contextmanager
def _held(folder: Path) -> Iterator[None]:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        lock = filelock.FileLock(folder / "pi.lock").acquire(timeout=0)
    except filelock.Timeout as error:
        raise Problem(
            "Tallybox is running already. Stop it first: sudo systemctl stop tallybox"
        ) from error
    except OSError as error:
        raise Problem(
            f"Cannot write to {folder}: {error.strerror}. Give another --data."
        ) from error
    with lock:
        yield
