"""Contacts as they really behave."""

import random
import shutil
from unittest.mock import Mock

import pytest

from tallybox_device.boards import littlefs
from tallybox_device.input.contacts import CALLBACKS, Contacts
from tallybox_host.sim.cpython import CPythonDevice
from tallybox_host.sim.device import Build
from tallybox_host.sim.guest.chip import IN_C, MASKED, RUNNING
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


@pytest.mark.parametrize("wait", range(4))
def test_a_press_is_taken_at_once_and_a_repeat_never_after_the_release(duel, device, wait):
    device.advance(wait)
    device.set_key("down", True)
    device.advance(1)
    assert "15" in device.screen()
    device.advance(399)
    device.set_key("down", False)
    assert health(duel) == 15


def test_two_at_once_both_count(duel, device):
    for down in (True, False):
        device.set_key("down", down)
        device.set_key("right", down)
        device.advance(80)
    assert health(duel) == 15
    duel.press("down")
    duel.expect("-1")
    assert health(duel) == 15


def chatter(device, key, down):
    for level in (down, not down, down):
        device.set_key(key, level)
        device.chip.pass_time(1)


@pytest.fixture(params=["pico", "esp32"])
def board(request, tmp_path):
    with CPythonDevice(tmp_path, build=Build(request.param)) as device:
        Player(device).start("unmatched")
        yield device


@pytest.mark.parametrize("stall", [IN_C, MASKED])
@pytest.mark.parametrize("start", range(0, 130, 3))
def test_a_collection_or_an_erase_at_any_moment_of_a_press(board, stall, start):
    """The loop never comes round at all."""
    levels = ([1, 0, 1, 0, 1] + [1] * 55 + [0, 1, 0, 1, 0] + [0] * 60) * 3
    for ms, level in enumerate(levels):
        if ms in (start, start + 45):
            board.chip.stall(stall if ms == start else RUNNING)
        board.set_key("down", bool(level))
        board.chip.pass_time(1)
    assert health(Player(board)) == 13


def test_presses_that_the_loop_is_too_busy_for_come_in_order(board):
    for key in ("down", "down", "left", "down", "up", "down", "down"):
        for down in (True, False):
            chatter(board, key, down)
            board.chip.pass_time(60)
    assert health(Player(board)) == 14
    Player(board).expect("Merlin | 5")


@pytest.mark.parametrize("taps", [1, 3])
def test_an_erase_of_400_ms_keeps_one_press_a_key(board, taps):
    board.chip.stall(MASKED)
    for down in (True, False) * taps:
        chatter(board, "down", down)
        board.chip.pass_time(200 // taps - 3)
    board.chip.stall(RUNNING)
    assert health(Player(board)) == 15


@pytest.mark.parametrize("ticks_ahead", range(1, CALLBACKS))
def test_an_edge_from_an_erase_counts_however_late_the_queue_brings_it(ticks_ahead):
    contacts = Contacts(0)
    times = [*range(0, 100, 4), *range(200, 400, 15)]
    for at, now in enumerate(times):
        contacts.sample(now, 0, fell=at == 25 + ticks_ahead)
    assert list(contacts.presses) == [0] and not contacts.down


def test_ctrl_c_waits_until_an_esp32_has_left_littlefs(duel, device, monkeypatch):
    def interrupted(_):
        raise KeyboardInterrupt

    monkeypatch.setattr(littlefs, "range", interrupted, raising=False)
    littlefs.AttentiveFlash(Mock(), device.app.board).readblocks(0, bytearray(1), 0)
    with pytest.raises(KeyboardInterrupt):
        device.advance(1)


def test_holding_does_not_run_on_after_a_release_that_the_loop_missed(duel, device):
    device.set_key("down", True)
    device.advance(100)
    device.chip.pass_time(2000)
    device.set_key("down", False)
    device.chip.pass_time(10)
    assert health(duel) == 15


def test_saves_wait_for_a_pause_in_the_presses(duel, device):
    duel.rest()
    duel.press("down", "right", "down", "right", "down", "right")
    assert b'"set"' not in next(device.data.rglob("*.log")).read_bytes()
    duel.wait(300)
    assert next(device.data.rglob("*.log")).read_bytes().count(b"\nm[") == 3


@pytest.mark.parametrize("keys", [["up"], ["up", "right", "left"]])
@pytest.mark.parametrize("gap", [0, 1200])
def test_a_change_that_goes_on_and_on_is_saved_within_5_s(tmp_path, keys, gap):
    with CPythonDevice(tmp_path / "playing") as device:
        player, times = Player(device), []
        player.start("counters")
        while len(times) < (15 if gap else 80):
            times.append(device.chip.now)
            player.press(*keys)
            player.wait(gap)
            cut = shutil.copytree(device.data, tmp_path / str(len(times)))
            with CPythonDevice(cut) as twin:
                kept = int(twin.screen()[-2]) - 20 if twin.probe("screen") == "table" else 0
            assert sum(at < device.chip.now - 4500 for at in times) <= kept <= len(times)


def test_a_long_change_is_still_one_move_and_comes_back_once(duel):
    for _ in range(8):
        duel.press("down")
        duel.wait(1200)
    duel.device.power_off()
    duel.cut()
    left = health(duel)
    duel.cut()
    assert health(duel) == left <= 11
    duel.press("b", "a")
    duel.cut()
    assert health(duel) == 16


def test_a_ctrl_c_that_lands_in_the_timers_callback_still_stops_the_loop(duel, device):
    def interrupted(*_):
        raise KeyboardInterrupt

    device.app.board.contacts.sample = interrupted
    device.chip.pass_time(10)
    with pytest.raises(KeyboardInterrupt):
        device.loop.run()
    assert not device.chip.timer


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


def test_a_sample_that_fails_costs_no_press(duel, device, monkeypatch):
    """MicroPython swallows what a timer's callback raises."""
    with monkeypatch.context() as patch, pytest.raises(TypeError):
        patch.setattr(device.app.board.contacts, "sample", None)
        device.chip.pass_time(4)
    duel.press("down")
    assert health(duel) == 15
