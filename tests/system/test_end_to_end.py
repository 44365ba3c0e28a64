"""From a blank board to a game on the PC, with real mpremote and real MicroPython."""

import os
import re
import shlex
import subprocess
import sys
import time
from pathlib import Path

import pytest

from tallybox_host.build import board_files
from tallybox_host.sim import examples, script
from tallybox_host.sim.cpython import CPythonDevice
from tallybox_host.sim.player import Player

ROOT = Path(__file__).parents[2]
MODULES = {"tallybox": "tallybox_host", "mpremote": "mpremote"}


def shell(program, *arguments, **options):
    command = [sys.executable, "-m", MODULES[program], *map(str, arguments)]
    done = subprocess.run(command, capture_output=True, text=True, timeout=150, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def play(path, player):
    lines = script.parse(path.read_bytes(), path.name)
    script.run(lines, player, lambda text: None, lambda picture, path: None)


def test_flash_a_blank_board_play_a_duel_through_a_power_cut_sync_and_show(make_board, plugged):
    board = make_board(blank=True)
    with plugged(board) as port:
        assert board.at_prompt
        assert "is running" in shell("tallybox", "flash", "--port", port)
    duel = examples()["unmatched"]
    assert "\ncut\n" in duel.read_text()
    play(duel, Player(board))
    with plugged(board) as port:
        assert "1 new" in shell("tallybox", "sync", "--port", port)
        assert "0 new" in shell("tallybox", "sync", "--port", port)
    told = shell("tallybox", "show", "last")
    assert re.search(r"King Arthur.*3 damage", told) and "Medusa wins" in told
    assert not board.probe("crashes")


STORED = {"tallybox/games/note": b"kept", "tallybox.json": b"{}", "main.py.old": b"theirs = 1"}
# A stale .py would be imported in place of the new file.
EARLIER = {"main.py": b"", "tallybox.pack": b"", "tallybox_device/__init__.py": b"1/0"}


@pytest.mark.parametrize(
    ("there", "kept"),
    [
        (STORED | EARLIER, STORED),
        ({"main.py": b"theirs = 1"}, {"main.py.old": b"theirs = 1"}),
    ],
    ids=["update", "another program"],
)
def test_the_manuals_bare_mpremote_commands(make_board, plugged, tmp_path, there, kept):
    manual = (ROOT / "docs" / "flashing.md").read_text("utf-8")
    block = manual.split("## With mpremote alone")[1].split("```")[1]
    board = make_board(blank=True)
    board.image.put(there)
    with plugged(board) as port:
        for program, *arguments in map(shlex.split, block.splitlines()[1:]):
            connect = ["connect", port] * (program == "mpremote")
            shell(program, *connect, *arguments, cwd=tmp_path)
        while board.at_prompt:  # mpremote does not wait for its reset
            time.sleep(0.05)
    Player(board).start("counters")
    board.power_off()
    assert (board_files.firmware() | kept).items() <= board.image.files().items()


class Watcher(Player):
    """Keeps the panel's pixels and text after every press and wait."""

    def __init__(self, device):
        super().__init__(device)
        self.seen = []

    def wait(self, ms):
        super().wait(ms)
        self.seen.append((self.screen(), b"".join(self.device.oled.rows())))


@pytest.mark.parametrize("path", sorted(ROOT.glob("examples/*.keys")), ids=lambda path: path.stem)
def test_an_example_gives_the_same_pixels_on_both_interpreters(make_board, tmp_path, path):
    watchers = []
    for device in (CPythonDevice(tmp_path / "cpython", seed=1), make_board()):
        with device:
            watchers.append(Watcher(device))
            play(path, watchers[-1])
    assert len(watchers[0].seen) > 20
    for on_cpython, on_micropython in zip(watchers[0].seen, watchers[1].seen, strict=True):
        assert on_micropython == on_cpython


def test_the_command_keeps_its_flash_between_runs(micropython, tmp_path):
    command = ("tallybox", "sim", "--micropython", "--data", tmp_path, "--script", "-")
    assert shell(*command, input="start unmatched\npress down down\n") == ""
    assert "| 14 |" in shell(*command, input="screen\n")


def test_without_micropython_the_command_says_how_to_get_it(tmp_path):
    bare = os.environ | {"PATH": "", "XDG_CACHE_HOME": str(tmp_path), "HOME": str(tmp_path)}
    command = [sys.executable, "-m", "tallybox_host", "sim", "--micropython", "--script", "-"]
    done = subprocess.run(command, input="", env=bare, capture_output=True, text=True)
    assert done.returncode == 1 and "conda-forge micropython" in done.stderr
