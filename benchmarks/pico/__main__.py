"""`python -m benchmarks.pico`: measure, play a key script, or offer the Pico on a serial port."""

import os
from contextlib import closing
from itertools import pairwise
from pathlib import Path

import click
from PIL import Image

from tallybox_host.build.board_files import firmware
from tallybox_host.problem import Problem
from tallybox_host.sim import examples
from tallybox_host.sim.port import open_port

from ..replay import flashed_with, recorded
from . import playing, usb
from .emulator import TYPICAL_ERASE_MS, Pico, read_uf2, with_files, with_heap
from .figures import PARTS, Bench
from .fingers import HURRIED, STEADY

FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
image_argument = click.argument("image", type=FILE)
heap_option = click.option("--heap", default=0, help="Leave only so many kB, as a Pico W's 190.")


@click.group()
def main() -> None:
    """Run the firmware on an emulated RP2040. IMAGE is a .uf2 file for the Pico."""


@main.command()
@image_argument
@click.option("--part", "parts", type=click.Choice(list(PARTS)), multiple=True, help="Only this.")
@click.option(
    "--game", "games", type=click.Choice(list(examples())), multiple=True, help="Only this."
)
@click.option("--jobs", default=os.cpu_count() or 1, help="How many games to play at once.")
@heap_option
def figures(
    image: Path, parts: tuple[str, ...], games: tuple[str, ...], jobs: int, heap: int
) -> None:
    """Print the Pico's table of docs/figures.md."""
    bench = Bench(with_heap(read_uf2(image), heap), games or list(examples()), jobs)
    print("| On the emulated Pico | Target | Result |\n|---|---|---|")
    for name in parts or PARTS:
        for row in PARTS[name](bench):
            print("| " + " | ".join(row) + " |", flush=True)
    _fail_on(bench.faults)


@main.command()
@image_argument
@click.argument("script", type=FILE)
@click.option("--as-is", is_flag=True, help="IMAGE has the firmware in its storage already.")
@click.option("--russian", is_flag=True, help="Make the script's presses on a device in Russian.")
@click.option("--hurried", is_flag=True, help="Eight presses a second, with 5 ms of chatter.")
@click.option("--seed", default=1, help="Of the presses' timing.")
@click.option("--erase-ms", default=TYPICAL_ERASE_MS, help="The datasheet's worst is 400.")
@click.option("--sync", is_flag=True, help="Then run `tallybox sync`, into a temporary archive.")
@click.option("--followed", is_flag=True, help="With `tallybox open` following the game.")
@click.option("--shot", type=Path, help="Save the last picture as this PNG file.")
@heap_option
def play(
    image: Path,
    script: Path,
    as_is: bool,
    russian: bool,
    hurried: bool,
    seed: int,
    erase_ms: int,
    sync: bool,
    followed: bool,
    shot: Path | None,
    heap: int,
) -> None:
    """Play a key script. Time each press, and check pictures and logs against the simulator's."""
    flash = with_heap(read_uf2(image), heap)
    steps = recorded(script, playing.stored_files(flash) if as_is else {}).steps
    if not as_is:
        flash = with_files(flash, firmware() | (flashed_with("ru") if russian else {}))
    played = playing.play(flash, steps, HURRIED if hurried else STEADY, seed, erase_ms, followed)
    for one in played.answers:
        met = " collection" * one.met_collection + " write" * one.met_write
        action = one.step.action if one.step.screen else "reset"
        print(f"{one.ms:6.1f} ms  {action:5} {one.step.text[:60]:60}{met}".rstrip())
    print(f"Least free heap {min(played.free):,} bytes, deepest stack {played.stack:,} bytes.")
    if followed:
        longest = max(later - look for look, later in pairwise(played.looks))
        print(f"The PC asked {len(played.looks)} times, at most {longest} ms apart.")
    if shot:
        Image.frombytes("L", (128, 64), played.frames[-1].picture).save(shot)
    _fail_on(played.faults + (usb.sync_faults(played.flash) if sync else []))


@main.command()
@image_argument
def serve(image: Path) -> None:
    """Boot IMAGE as it is, on a port for `tallybox` and mpremote, until Ctrl-C."""
    with Pico(read_uf2(image)) as pico, closing(open_port()) as port:
        print(port.name, flush=True)
        usb.serve(pico, port, lambda: False)


def _fail_on(faults: list[str]) -> None:
    if faults:
        raise Problem("\n".join(faults))


if __name__ == "__main__":
    try:
        main()
    except Problem as problem:
        raise SystemExit(str(problem)) from None
