"""tallybox sim"""

import contextlib
import signal
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

import click
import filelock

from ..archive.file import data_folder
from ..game_check.folders import check_games
from ..problem import Problem
from ..sim import script
from ..sim.cpython import CPythonDevice
from ..sim.device import Build, Device
from ..sim.guest.chip import MACHINES
from ..sim.live import Live
from ..sim.micropython import HEAP, MicroPythonDevice
from ..sim.player import Player

EXAMPLES = """\b
Examples:
  tallybox sim
  tallybox sim --script examples/unmatched.keys --micropython
  tallybox sim --headless --data my-device
"""


@click.command("sim", epilog=EXAMPLES)
@click.option(
    "--data",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Keep the device's flash here. Without it a script gets a new device.",
)
@click.option("--micropython", is_flag=True, help="Run the firmware on real MicroPython.")
@click.option(
    "--lifelike",
    is_flag=True,
    help="On MicroPython, with chattering contacts, quick presses, and work that takes time.",
)
@click.option(
    "--board", type=click.Choice(list(MACHINES)), default="pico", help="The chip to stand in for."
)
@click.option(
    "--heap",
    type=click.IntRange(64, 8192),
    default=HEAP // 1024,
    metavar="KB",
    help=f"MicroPython's heap. The default, {HEAP // 1024}, is about an ESP32's.",
)
@click.option("--seed", type=int, metavar="N", help="Fix the rolls.")
@click.option("--script", "file", type=click.File("rb"), help="Play this key script; - is stdin.")
@click.option("--headless", is_flag=True, help="Serve only the serial port, until stopped.")
def command(
    data: Path | None,
    micropython: bool,
    lifelike: bool,
    board: str,
    heap: int,
    seed: int | None,
    file: BinaryIO | None,
    headless: bool,
) -> None:
    """Try the device on this computer: in a browser, or by a script of key presses."""
    if file and headless:
        raise click.UsageError("Give --script or --headless, not both.")
    lines = script.parse(file.read(), getattr(file, "name", "script")) if file else None
    for fault in check_games():
        click.echo(fault, err=True)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    with (
        _folder(data, temporary=bool(file)) as folder,
        _device(folder, Build(board), micropython, lifelike, heap, seed) as device,
    ):
        if lines is not None:
            script.run(lines, Player(device), click.echo)
            return
        with Live(device) as live, contextlib.suppress(KeyboardInterrupt):
            click.echo(f"port: {live.port.name}")
            if not headless:
                from ..sim.page import serve

                serve(live)
            while live.running:
                time.sleep(0.2)
            raise Problem("The virtual device has stopped.")


@contextlib.contextmanager
def _folder(data: Path | None, temporary: bool) -> Iterator[Path]:
    if not data and temporary:
        with tempfile.TemporaryDirectory() as name:
            yield Path(name)
        return
    data = data or data_folder() / "sim"
    data.mkdir(parents=True, exist_ok=True)
    try:
        held = filelock.FileLock(data / "sim.lock").acquire(timeout=0)
    except filelock.Timeout as error:
        raise Problem(f"Another simulator uses {data}. Stop it, or give another --data.") from error
    with held:
        yield data


def _device(
    data: Path, build: Build, micropython: bool, lifelike: bool, heap: int, seed: int | None
) -> Device:
    if micropython or lifelike:
        return MicroPythonDevice(data, seed, build, heap=heap * 1024, lifelike=lifelike)
    return CPythonDevice(data, seed, build)
