"""Times the PC tool on archives of 1,000 and 10,000 games, and prints a Markdown table.

Each command runs as its own process, start-up included, and the least processor time of
three runs counts.
No peak of memory reads lower than this script's own, from which the commands fork.
Sizes other than the usual two may be given as arguments.
"""

import gc
import os
import random
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from itertools import count
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

from tallybox_engine import games, moves
from tallybox_engine.ask import Ask, Refused
from tallybox_engine.cpython.memory_log import MemoryLog
from tallybox_engine.log import record
from tallybox_engine.log.session import set_up
from tallybox_host.archive import open_archive
from tallybox_host.archive.playback import header_of
from tallybox_host.game_check.random_play import answered, at_random, play
from tallybox_host.web.follower import Follower
from tallybox_host.web.shelf import Shelf
from tallybox_host.web.site import serving

MOVES, DIFFERENT_GAMES, PEOPLE, RUNS = 200, 60, 32, 3
COMMANDS = {
    "list": "0.5 s",
    "list --json": "",
    "show last": "0.5 s",
    "stats": "2 s",
    "report -o -": "3 s, 2 MB",
    "export --format csv": "",
}


def played(seed: int) -> bytes:
    """A finished game of MOVES moves: random ones of its own, and changes to its counters."""
    rng, ticks = random.Random(seed), count(0, 12)
    answer = at_random(rng)
    game = games.load(games.IDS[seed % len(games.IDS)])
    assert game
    table, ask = answered(lambda ask: set_up(game, ask), answer=answer)
    session = MemoryLog().start(game, table, {"setup": ask.answers}, lambda: (1, next(ticks)))
    table, made = session.table, 0
    while not table.root.over:
        counters = [one for area in moves.areas_of(game, table) for one in area.counters]
        names = [name for name in game.offered(table) if name != "count"]  # which ends Tenno
        name = rng.choice([*names, "set", "roll"]) if made < MOVES - 1 else "end"
        with suppress(Refused):
            if name == "set":
                one = rng.choice(counters)
                session.play(name, Ask([one.piece.id, one.field, one.value + rng.randint(-3, 3)]))
            elif name != "end" or made >= MOVES - 1:
                play(session, name, answer=answer)
            else:
                continue
            made += 1
    return session.log.read(0, session.log.size)


def fill(folder: Path, logs: list[bytes], size: int) -> float:
    """Store copies of the logs under new ids and names. Returns the seconds that it took."""
    rng, start = random.Random(size), time.process_time()
    with open_archive(folder) as archive:
        for number in range(size):
            log = logs[number % len(logs)]
            header = header_of(log)
            header.update(id=rng.randbytes(6).hex(), number=number + 1, device="d0" * 6)
            people = rng.sample(range(PEOPLE), len(header["seats"]))
            header["seats"] = [f"Person {person}" for person in people]
            archive.store(record.encode(record.HEADER, header) + log[log.index(b"\n") :])
    return time.process_time() - start


def measure(folder: Path, command: str) -> str:
    """The time, the peak memory and the size of what it printed."""
    best = float("inf")
    for _ in range(RUNS):
        with tempfile.TemporaryFile() as output:
            process = subprocess.Popen(
                [sys.executable, "-m", "tallybox_host", *command.split()],
                env=os.environ | {"TALLYBOX_HOME": str(folder)},
                stdout=output,
            )
            _, status, usage = os.wait4(process.pid, 0)
            best, process.returncode = min(best, usage.ru_utime + usage.ru_stime), status
            if status:
                sys.exit(f"tallybox {command} failed")
            size = output.seek(0, os.SEEK_END)
    memory = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return f"{best:.2f} s, {memory:.0f} MB, prints {size / 1000:,.0f} kB"


def slowest_page(folder: Path) -> str:
    """Each is asked for as just after a change, when nothing has been worked out ahead."""
    os.environ["TALLYBOX_HOME"], shelf, times = str(folder), Shelf(), []
    gc.set_threshold(100_000)  # as the command does
    id = shelf.latest().entries[-1].id
    with serving(folder / "page-port", shelf, Follower(None), "en") as address:
        for path in ("", "plays", "play/" + id, "evening/" + id, "player?key=Person+1", "add"):
            runs = []
            for _ in range(RUNS):
                shelf.forget()
                start = time.process_time()
                with build_opener(ProxyHandler({})).open(address + path) as page:
                    page.read()
                runs.append(time.process_time() - start)
            times.append(min(runs))
    return f"{max(times):.2f} s"


def main() -> None:
    sizes = [int(size) for size in sys.argv[1:]] or [1000, 10000]
    logs = [played(seed) for seed in range(DIFFERENT_GAMES)]
    rows = [[f"`{command}`", target] for command, target in COMMANDS.items()]
    rows += [["The slowest page of `open`", "1 s"], ["Storing one game", ""], ["The archive", ""]]
    for size in sizes:
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            seconds = fill(folder, logs, size)
            cells = [measure(folder, command) for command in COMMANDS] + [slowest_page(folder)]
            stored = (folder / "archive.sqlite").stat().st_size
            cells += [f"{seconds / size * 1000:.1f} ms", f"{stored / 1e6:.0f} MB"]
        for row, cell in zip(rows, cells, strict=True):
            row.append(cell)
    heading = ["", "Target", *(f"{size:,} games of {MOVES} moves" for size in sizes)]
    for row in (heading, ["---"] * len(heading), *rows):
        print("| " + " | ".join(row) + " |")


if __name__ == "__main__":
    main()
