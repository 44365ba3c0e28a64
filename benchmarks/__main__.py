"""Prints the tables of docs/figures.md that need no emulated Pico."""

import subprocess
import sys
import time
from collections.abc import Iterator

from tallybox_host.sim import examples

from . import size


def help_seconds() -> float:
    times = []
    for _ in range(5):
        start = time.perf_counter()
        subprocess.run([sys.executable, "-m", "tallybox_host", "--help"], capture_output=True)
        times.append(time.perf_counter() - start)
    return min(times)


def figures() -> Iterator[tuple[str, str, str]]:
    heaps = {id: size.smallest_heap(id) for id in examples()}
    largest = max(heaps, key=heaps.__getitem__)
    yield (
        "Smallest heap for every example, in Russian, during a sync",
        "224 kB",
        f"{heaps[largest]} kB ({largest})",
    )
    yield (
        "Installed firmware, in 4 kB blocks",
        "135",
        f"{size.blocks('pico')} (ESP32: {size.blocks('esp32')})",
    )
    each = ", ".join(f"{id} {size.log_bytes(id):.0f}" for id in examples())
    yield "Log bytes a move, in whole games", "120", f"{size.log_bytes():.0f} ({each})"
    yield "Flash erases a move", "1.2", f"{size.erases():.2f}"
    yield "I2C bytes while nothing changes", "0", str(size.idle_i2c_bytes())
    yield "`tallybox --help`", "0.25 s", f"{help_seconds():.2f} s"


def main() -> None:
    print("| | Target | Result |\n|---|---|---|")
    for row in figures():
        print("| " + " | ".join(row) + " |", flush=True)
    print(flush=True)
    # Apart, or this process's memory would count towards that of each command.
    subprocess.run([sys.executable, "-m", "benchmarks.archive"], check=True)


main()
