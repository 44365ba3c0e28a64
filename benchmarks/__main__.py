"""Prints the tables of docs/figures.md."""

import subprocess
import sys
import time
from collections.abc import Iterator
from statistics import median

from tallybox_host.sim import examples

from . import archive, pico, size, speed, sync

COUNTER_SCREENS = ("TableScreen", "LargeDials")


def spread(values: list[float]) -> str:
    return f"{speed.percentile(values):.0f} ms (median {median(values):.0f}, of {len(values)})"


def help_seconds() -> float:
    times = []
    for _ in range(pico.REPLAYS):
        start = time.perf_counter()
        subprocess.run([sys.executable, "-m", "tallybox_host", "--help"], capture_output=True)
        times.append(time.perf_counter() - start)
    return min(times)


def figures() -> Iterator[tuple[str, str, str]]:
    presses = speed.presses()
    drawn = [one for one in presses if one.ms]
    arrows = [one for one in drawn if one.step.action in ("up", "down")]
    numbers = [one.ms for one in arrows if one.step.screen in COUNTER_SCREENS]
    others = [one.ms for one in drawn if one.step.action not in ("up", "down")]
    yield "Up or down to its last pixel, on a counter or a dial *", "25 ms", spread(numbers)
    yield (
        "The same on every screen, with lists that scroll *",
        "25 ms",
        spread([one.ms for one in arrows]),
    )
    yield "Any other press to its picture *", "80 ms", spread(others)
    saves = [one.save_ms for one in presses if one.save_ms]
    yield "A save, beside 100 stored games *", "150 ms", spread(saves)
    boots, undos = zip(speed.resuming(200), speed.resuming(2000), strict=True)
    lengths = "at 200 and 2,000 moves *"
    yield (
        f"Power-on to the game, {lengths}",
        "1.5 s",
        ", ".join(f"{ms / 1000:.2f} s" for ms in boots),
    )
    yield f"Undo to its picture, {lengths}", "100 ms", ", ".join(f"{ms:.0f} ms" for ms in undos)
    heaps = {id: size.smallest_heap(id) for id in examples()}
    largest = max(heaps, key=heaps.__getitem__)
    yield (
        "Smallest heap for every example, in Russian, during a sync",
        "176 kB",
        f"{heaps[largest]} kB ({largest})",
    )
    yield (
        "Installed firmware, in 4 kB blocks",
        "120",
        f"{size.blocks('pico')} (ESP32: {size.blocks('esp32')})",
    )
    each = ", ".join(f"{id} {size.log_bytes(id):.0f}" for id in examples())
    yield "Log bytes a move in the examples", "120", f"{size.log_bytes():.0f} ({each})"
    yield "Flash erases a move", "1.2", f"{size.erases():.2f}"
    yield "I2C bytes while nothing changes", "0", str(size.idle_i2c_bytes())
    yield "Log bytes synced, as a share of 115200 baud *", "60%", f"{sync.line_share():.0%}"
    yield "A sync with nothing new, of 100 games *", "1 s", f"{sync.idle_seconds():.2f} s"
    yield "`tallybox --help`", "0.25 s", f"{help_seconds():.2f} s"


def main() -> None:
    print(f"* Estimated for a Pico, at {pico.factor():.0f} times this machine's MicroPython.\n")
    print("| | Target | Result |\n|---|---|---|")
    for row in figures():
        print("| " + " | ".join(row) + " |", flush=True)
    print()
    archive.main()


main()
