"""Virtual boards on real MicroPython, and the commands that a user runs against them."""

import contextlib
import itertools
import sys
from types import SimpleNamespace

import pytest

from tallybox_host import cli
from tallybox_host.link import protocol
from tallybox_host.sim.device import Build
from tallybox_host.sim.live import Live
from tallybox_host.sim.micropython import MicroPythonDevice


@pytest.fixture
def make_board(micropython, tmp_path):
    """A new one, switched off."""
    numbers = itertools.count()
    with contextlib.ExitStack() as stack:

        def make_board(name="pico", build=None, **options):
            folder = tmp_path / f"board{next(numbers)}"
            board = MicroPythonDevice(folder, 1, build or Build(name), **options)
            stack.callback(board.power_off)
            return board

        yield make_board


@pytest.fixture
def plugged():
    """Runs a board in real time, and gives its port."""

    @contextlib.contextmanager
    def plugged(board):
        if not board.on:
            board.power_on()
        with Live(board) as live:
            yield live.port.name

    return plugged


@pytest.fixture
def run(monkeypatch, capfd):
    monkeypatch.setattr(protocol, "GREETING_S", 2.0)

    def run(*arguments, status=0):
        monkeypatch.setattr(sys, "argv", ["tallybox", *map(str, arguments)])
        with pytest.raises(SystemExit) as stopped:
            cli.main()
        out, err = capfd.readouterr()
        assert (stopped.value.code or 0) == status, out + err
        assert len(err.splitlines()) in ((1, 2) if status else (0,)), err
        return SimpleNamespace(out=out, err=err)

    return run


@pytest.fixture
def fill():
    """Adds somebody else's files until the firmware sees that many free blocks."""

    def fill(board, free):
        board.power_on()
        while (extra := board.probe("free_blocks") - free) > 0:
            board.power_off()
            board.image.put({f"filler{extra}": bytes(4000 * min(extra, 30))})
            board.power_on()

    return fill
