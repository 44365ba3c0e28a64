"""Counts that do not vary from run to run. tests/system/test_budgets.py holds them too."""

import tempfile
from pathlib import Path

from tallybox_device.serial import frames
from tallybox_engine.cpython.game_folders import SHIPPED
from tallybox_engine.cpython.memory_log import MemoryLog
from tallybox_engine.log import record
from tallybox_host.problem import Problem
from tallybox_host.sim import examples
from tallybox_host.sim.device import Build
from tallybox_host.sim.micropython import MicroPythonDevice
from tallybox_host.sim.player import Player

from .logs import stored_games
from .replay import example, flashed_with, perform
from .whole_games import whole_game

READ = 768  # the PC asks for less at a time when the device has little memory


def plays_in(id: str, kilobytes: int) -> bool:
    """Whether an example plays in Russian, while the PC keeps reading a stored game."""
    stored, steps = stored_games(1, 100), example(id, beside_games=True).steps
    read = f"read {next(iter(stored)).split('.')[2]} 0 {READ}".encode()
    with tempfile.TemporaryDirectory() as folder:
        device = MicroPythonDevice(Path(folder), seed=1, heap=kilobytes * 1024, recorder=False)
        device.image.put(stored | flashed_with("ru"))
        reader = frames.FrameReader(frames.REPLY, frames.LONGEST_REPLY)
        read_well = 0  # after "no memory" the PC asks again, so a few such replies are harmless
        with device:
            try:
                for number, step in enumerate(steps):
                    device.incoming += frames.encode(frames.REQUEST, number, read)
                    perform(Player(device), step)
                    read_well += sum(
                        text[:2] == b"ok" for _, text in reader.feed(bytes(device.outgoing))
                    )
                    device.outgoing.clear()
            except Problem as problem:
                if "MemoryError" not in str(problem):
                    raise
                return False
        ended = any(b'"over"' in log for log in device.image.files("tallybox").values())
        return ended and read_well > 0.9 * len(steps)


def smallest_heap(id: str) -> int:
    """In kB, in steps of 2: the least from which every size up to 224 works."""
    return next(size for size in range(224, 100, -2) if not plays_in(id, size)) + 2


def blocks(board: str) -> int:
    with tempfile.TemporaryDirectory() as folder:
        return MicroPythonDevice(Path(folder), build=Build(board)).image.used_blocks()


def moves_in(log: bytes) -> int:
    kinds = (record.MOVE, record.UNDO, record.REDO)
    return sum(bool(one and one[0] in kinds) for _, one in record.scan(MemoryLog(log)))


def log_bytes(*ids: str) -> float:
    """For each move of eight whole games of each kind: all that follows the header."""
    logs = [whole_game(id, seed) for id in ids or SHIPPED for seed in range(1, 9)]
    return sum(len(log) - log.index(b"\n") for log in logs) / sum(map(moves_in, logs))


def erases() -> float:
    """For each move of the examples on a Pico, with the erases of starting each game."""
    count = 0
    for id in examples():
        with tempfile.TemporaryDirectory() as folder:
            device = MicroPythonDevice(Path(folder), seed=1, recorder=False)
            with device:
                for step in example(id).steps:
                    count += device.counters().erases * (step.action == "cut")
                    perform(Player(device), step)
                count += device.counters().erases
    return count / sum(moves_in(example(id).log) for id in examples())


def idle_i2c_bytes() -> int:
    """In the 50 seconds after a move. After a minute the picture dims, which is a change."""
    with tempfile.TemporaryDirectory() as folder, MicroPythonDevice(Path(folder)) as device:
        player = Player(device)
        player.start(next(iter(examples())))
        player.press("down")
        player.settle()
        before = device.oled.bytes_heard
        player.wait(50_000)
        return device.oled.bytes_heard - before
