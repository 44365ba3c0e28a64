"""On cells, a device whose panel has gone dark naps."""

import json
import subprocess
import sys

import pytest

from tallybox_host.link.protocol import connect
from tallybox_host.sim.device import Build
from tallybox_host.sim.micropython import PICO_W
from tallybox_host.sim.player import Player

MINUTE = 60_000


def leave(board, ms):
    board.probe("skip", ms)
    board.advance(200)


@pytest.fixture
def forgotten(make_board):
    """A duel with one move, left until its panel has just gone dark."""

    def forgotten(name="pico", pins=None, cells=True, ticks=0, **options):
        board = make_board(build=Build(name, pins or {}, ticks=ticks), **options)
        if pins:
            board.image.put({"tallybox.json": json.dumps({"pins": pins}).encode()})
        board.power_on()
        board.set_key("usb", cells)
        player = Player(board)
        player.start("unmatched")
        player.press("down")
        player.settle()
        leave(board, 19 * MINUTE)
        assert board.oled.lit and not board.probe("napped")
        leave(board, MINUTE)
        assert not board.oled.lit
        return board, player

    return forgotten


def share_asleep(board, ms):
    before = board.probe("napped")
    board.advance(ms)
    return (board.probe("napped") - before) / ms


@pytest.mark.parametrize(("name", "pins"), [("pico", None), ("esp32", {"usb": 34})])
def test_it_naps_and_a_press_wakes_it_without_counting(forgotten, name, pins):
    board, player = forgotten(name, pins)
    assert share_asleep(board, 3 * MINUTE + 17) > 0.995
    for down, ms in ((True, 55), (False, 60)):
        board.set_key("down", down)
        board.advance(ms)
    player.expect("15")
    player.press("down")
    player.expect("14")
    assert share_asleep(board, 10_000) == 0


@pytest.mark.parametrize("options", [{"cells": False}, PICO_W], ids=["on USB", "cannot tell"])
def test_it_stays_awake(forgotten, options):
    board, _ = forgotten(**options)
    assert share_asleep(board, 5000) == 0


def test_a_key_held_down_in_a_bag_does_not_keep_it_awake(forgotten):
    board, player = forgotten()
    board.set_key("b", True)
    board.advance(200)
    leave(board, 21 * MINUTE)
    assert share_asleep(board, 5000) > 0.95
    player.press("up")
    player.expect("15")


def test_usb_ends_the_nap_with_the_clock_right_and_lets_mpremote_in(forgotten, plugged):
    board, _ = forgotten(ticks=(1 << 30) - 22 * MINUTE)  # the counter wraps in a nap
    board.advance(4 * MINUTE)
    board.set_key("usb", False)
    board.advance(50)
    assert share_asleep(board, 1000) == 0
    before = board.now // 1000 + 20 * 60
    with plugged(board) as port:
        with connect(port) as link:
            assert before <= link.hello.seconds <= board.now // 1000 + 20 * 60
        command = [sys.executable, "-m", "mpremote", "connect", port, "ls"]
        assert "main.py" in subprocess.check_output(command, text=True, timeout=60)


def test_an_esp32_senses_usb_on_an_input_but_not_on_a_strap(run, tmp_path):
    run("flash", "--to", tmp_path, "--board", "esp32", "--pin", "usb=34")
    assert json.loads((tmp_path / "tallybox.json").read_text())["pins"] == {"usb": 34}
    assert "boots" in run("flash", "--to", tmp_path, "--pin", "usb=12", status=1).err
