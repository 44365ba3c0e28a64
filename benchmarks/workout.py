"""Everything that players can do at a game's fullest table, as bare key presses."""

import tempfile
from functools import cache
from pathlib import Path

from tallybox_device.serial import frames
from tallybox_host.problem import Problem
from tallybox_host.sim.cpython import CPythonDevice
from tallybox_host.sim.micropython import MicroPythonDevice
from tallybox_host.sim.player import Player

from .full_tables import as_running_game, full_table
from .replay import Example, Transcriber, flashed_with, perform, write_files
from .size import READ, moves_in

_LONG_HOLD_MS = 4000  # takes a dial to its end
SERVER_GOES_MS = 21_000


@cache
def workout(id: str) -> Example:
    """For a device that holds as_running_game(full_table(id))."""
    with tempfile.TemporaryDirectory() as folder:
        write_files(Path(folder), as_running_game(full_table(id)))
        with CPythonDevice(Path(folder), seed=1) as device:
            player, running = Transcriber(device), device.app.running
            for name in running.session.game.offered(running.session.table):
                size = running.session.log.size
                _make(player, device, name)
                if running.session.log.size > size:
                    player.press("b", "a")
                    _to_table(player)
            player.press("down", "right", "up", "right")
            _change_all(player)
            _look_back(player)
            if id == "berserk":  # the longest record of all: 32 creatures die
                _open(player, device, "sweep")
                player.choose("both-sides")
                player.hold("up", _LONG_HOLD_MS)
                player.press("a", "a")
                _look_back(player)
            player.press("b")
            player.choose("move.end")
            for _ in range(40):
                if not device.app.running.session.table.root.over:
                    player.press("a")
            player.settle()
        return Example(player.steps, next(Path(folder).rglob("*.log")).read_bytes())


def _open(player: Player, device: CPythonDevice, name: str) -> None:
    session = device.app.running.session
    player.press("b")
    if not session.game.inline:
        player.choose("menu.moves")
    player.choose(device.app.canvas.words.say(session.game.label(session.table, name)))


def _make(player: Player, device: CPythonDevice, name: str) -> None:
    """With the likely answers, as far as they lead."""
    _open(player, device, name)
    for _ in range(10):
        if device.probe("screen") != "table":
            player.press("a")
    _to_table(player)


def _change_all(player: Player) -> None:
    """Change several: every counter, as far down as it goes."""
    player.press("b")
    player.choose("menu.tools")
    player.choose("move.several")
    for _ in player.device.probe("options"):
        player.press("a", "down")
    player.press("a")
    player.hold("down", _LONG_HOLD_MS)
    player.press("a")
    _to_table(player)


def _look_back(player: Player) -> None:
    """The latest move: read to its end, undone, redone and undone, with a cut at each state."""
    player.press("b")
    player.choose("menu.history")
    player.press("a", *["right"] * 30)
    _to_table(player)
    for keys in (["a"], ["down", "a"], ["a"]):
        player.cut()
        _to_table(player)
        player.press("b", *keys)
        _to_table(player)
    player.cut()


def _to_table(player: Player) -> None:
    for _ in range(100):
        if player.device.probe("screen") == "table":
            return
        player.press("b")
    raise AssertionError(f"B does not lead to the table from: {player.screen()}")


def works_out_in(id: str, kilobytes: int) -> bool:
    """Whether MicroPython does the same in that heap, in Russian, after it has answered the PC."""
    files, wanted = as_running_game(full_table(id)), workout(id)
    with tempfile.TemporaryDirectory() as folder:
        device = MicroPythonDevice(Path(folder), seed=1, heap=kilobytes * 1024, recorder=False)
        device.image.put(files | flashed_with("ru"))
        with device:
            try:
                if not _syncs(device, next(iter(files)).split(".")[2]):
                    return False
                for step in wanted.steps:
                    perform(Player(device), step)
            except Problem as problem:
                if "MemoryError" not in str(problem):
                    raise
                return False
        logs = [data for name, data in device.image.files("tallybox").items() if ".log" in name]
    assert list(map(moves_in, logs)) == [moves_in(wanted.log)]
    return True


def _syncs(device: MicroPythonDevice, id: str) -> bool:
    for number, request in enumerate(("hello", "list 0 16", f"read {id} 0 {READ}", f"sum {id} 99")):
        device.incoming += frames.encode(frames.REQUEST, number, request.encode())
        Player(device).wait(300)
    replies = frames.FrameReader(frames.REPLY, frames.LONGEST_REPLY).feed(bytes(device.outgoing))
    Player(device).wait(SERVER_GOES_MS)
    return [text[:2] for _, text in replies] == [b"ok"] * 4
