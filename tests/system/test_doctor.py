"""`tallybox doctor`, and what a bug in the firmware leaves for it."""

import subprocess
import sys

import pytest

from tallybox_host.build import board_files
from tallybox_host.install import board as raw
from tallybox_host.install import doctor
from tallybox_host.link import ports
from tallybox_host.problem import Problem
from tallybox_host.sim.player import Player
from tallybox_host.sim.port import open_port


def mpremote(port, *arguments):
    command = [sys.executable, "-m", "mpremote", "connect", port, *arguments]
    return subprocess.run(command, capture_output=True, text=True, timeout=60, check=True).stdout


def test_a_healthy_device_and_one_that_mpremote_left_stopped(make_board, plugged, run):
    with plugged(make_board()) as port:
        told = run("doctor", "--port", port).out
        assert "Last crash: none" in told and "Nothing is wrong" in told
        mpremote(port, "ls")
        assert "running again" in run("doctor", "--port", port).out


def test_no_port_a_busy_port_and_no_micropython(run, monkeypatch):
    monkeypatch.setattr(ports, "_usb_ports", list)
    monkeypatch.setattr(doctor.boot_drive, "MOUNTS", [])
    monkeypatch.setattr(raw, "ENTER_S", 0.1)
    assert "BOOTSEL" in run("doctor", status=1).err
    port = open_port()
    with ports.open_serial(port.name):
        assert "busy" in run("doctor", "--port", port.name, status=1).err
    assert "No MicroPython" in run("doctor", "--port", port.name, status=1).err
    port.close()


def test_no_display_and_another_version(make_board, plugged, run, monkeypatch):
    board = make_board("esp32")
    board.oled.plugged = False
    with plugged(board) as port:
        assert "SDA on GPIO21" in run("doctor", "--port", port, status=1).err
        monkeypatch.setattr(doctor, "__version__", "9.0.0")
        assert "this program is 9.0.0" in run("doctor", "--port", port, status=1).err


@pytest.mark.parametrize(
    ("spoilt", "told"),
    [
        ({"main.py": b""}, "does not have Tallybox"),
        ({"main.py": b"print(1)"}, "another program"),
        ({"tallybox_device/app.mpy": b"M"}, "damaged"),
        ({"tallybox.json": b'{"pins": {"sda": 5}}'}, "ValueError: bad SDA"),
    ],
)
def test_why_the_firmware_does_not_run(make_board, plugged, run, spoilt, told):
    board = make_board()
    board.image.put(spoilt)
    with plugged(board) as port:
        result = run("doctor", "--port", port, status=1)
    assert told in result.out + result.err


def test_a_bug_keeps_the_game_does_not_loop_and_lets_mpremote_in(make_board, plugged, run):
    with make_board() as board:
        player = Player(board)
        player.start("unmatched")
        player.press("down", "right")
        player.rest()
    bug = "tallybox_engine/games/unmatched.py"  # which is imported in place of the .mpy
    assert bug.replace(".py", ".mpy") in board_files.firmware()
    board.image.put({bug: b"1 / 0"})
    with pytest.raises(Problem, match="ZeroDivisionError"):
        player.cut()
    player.wait(10_000)
    player.expect("Something went wrong")
    with plugged(board) as port:
        told = run("doctor", "--port", port).out
        assert "ZeroDivisionError" in told and ", in _resume" in told
        assert "main.py" in mpremote(port, "ls")
        run("flash", "--port", port)
    for item in ("Earlier games", "Unmatched", "Resume"):
        player.choose(item)
    player.expect("15")
