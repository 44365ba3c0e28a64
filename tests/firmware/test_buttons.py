"""Contacts as they really behave."""

import random

import pytest

from tallybox_host.sim.cpython import CPythonDevice
from tallybox_host.sim.device import Build
from tallybox_host.sim.player import Player


@pytest.fixture
def duel(player):
    player.start("unmatched")
    return player


def health(player):
    player.settle()
    return int(player.device.screen()[2])


def test_each_bouncing_press_counts_once(duel, device):
    rng = random.Random(1)
    for _ in range(12):
        for down in (True, False):
            for _ in range(rng.randint(1, 5)):  # up to 10 ms of chatter
                for level in (down, not down):
                    device.set_key("down", level)
                    device.advance(rng.randint(0, 1))
            device.set_key("down", down)
            device.advance(rng.randint(30, 90))
    assert health(duel) == 4


def test_holding_repeats_and_settles_as_one_move(duel):
    duel.hold("down", 1000)
    assert health(duel) == 10
    duel.press("b")
    duel.expect("Undo Medusa -6")


def test_two_at_once_both_count(duel, device):
    for down in (True, False):
        device.set_key("down", down)
        device.set_key("right", down)
        device.advance(80)
    assert health(duel) == 15
    duel.press("down")
    duel.expect("-1")
    assert health(duel) == 15


def test_taps_inside_a_flash_stall_arrive_in_order(duel, device):
    for key in ("left", "down"):
        for down in (True, False, True, False):
            device.set_key(key, down)
    device.chip.now += 400
    duel.settle()
    duel.expect("Merlin | 6")


def test_a_spike_between_two_polls_is_no_press(duel, device):
    device.set_key("down", True)
    device.set_key("down", False)
    assert health(duel) == 16


def test_a_stuck_button_is_named_costs_nothing_and_leaves_the_others_working(duel, device):
    device.set_key("down", True)
    duel.wait(10_500)
    duel.expect("Button down is stuck")
    duel.wait(5000)
    assert health(duel) == 16
    duel.press("a", "a")
    assert health(duel) == 15


def test_a_held_arrow_does_not_run_on_into_the_next_screen(duel, device):
    device.set_key("down", True)
    device.advance(100)
    duel.press("b")
    duel.wait(1000)
    device.set_key("down", False)
    duel.press("a")
    duel.expect("Undone")


def test_the_tick_counter_wraps_in_mid_change(tmp_path):
    with CPythonDevice(tmp_path, build=Build(ticks=2**30 - 1200)) as device:
        player = Player(device)
        player.start("unmatched")
        assert device.chip.now < 1000
        player.hold("down", 1000)
        player.expect("-6")
        assert device.chip.now > 1200
        player.settle()
        player.cut()
        assert health(player) == 10


@pytest.mark.parametrize("board", ["pico", "esp32", "esp32-c3", "esp32-s3"])
def test_the_self_test_names_the_pin_of_a_silent_button(tmp_path, board):
    with CPythonDevice(tmp_path, build=Build(board, {"left": 99})) as device:
        player = Player(device)
        player.choose("Self-test")
        player.press("up", "down", "left", "right", "a", "b")
        player.wait(6000)
        player.expect(f"Silent: left, GPIO {Build(board).wires['left']}")
        assert player.screen().count("Silent") == 1


def test_a_passed_self_test_leaves_the_home_screen(player, device):
    player.choose("Self-test")
    picture = device.oled.picture()
    assert all(picture.getpixel(edge) for edge in ((0, 30), (127, 30), (60, 0), (60, 63)))
    player.press("up", "down", "left", "right", "a", "b")
    player.expect("All six buttons work")
    player.press("a")
    player.cut()
    assert not player.shows("Self-test")
