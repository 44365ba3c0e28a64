"""A heap with room, as a Pico has: caches, preloading, and collections that follow presses."""

import random
from types import SimpleNamespace

import pytest

from tallybox_device.app.saver import Saver
from tallybox_device.serial import frames
from tallybox_engine import games
from tallybox_host.sim import examples, script
from tallybox_host.sim.micropython import MicroPythonDevice
from tallybox_host.sim.player import Player


@pytest.mark.usefixtures("micropython")
def test_screens_are_loaded_while_the_keys_rest_and_an_example_then_plays(tmp_path):
    path = examples()["unmatched"]
    with MicroPythonDevice(tmp_path, seed=1, heap=340 * 1024) as device:
        player, before = Player(device), device.free_heap()
        player.wait(1000)
        assert device.free_heap() < before - 20_000
        script.run(script.parse(path.read_bytes(), path.name), player)
        player.expect("Medusa wins")


@pytest.mark.usefixtures("micropython")
def test_every_game_plays_twice_in_one_power_up(tmp_path):
    with MicroPythonDevice(tmp_path, seed=1, heap=460 * 1024, recorder=False) as device:
        player, rng = Player(device), random.Random(1)
        for name in [*games.IDS, "scores", "commander"] * 2:
            player.start(name)
            player.press("down", *rng.choices(["a", "a", "down", "right"], k=12))
        assert b"soft reboot" not in device.outgoing


@pytest.mark.usefixtures("micropython")
def test_a_later_sync_can_still_be_refused(tmp_path):
    with MicroPythonDevice(tmp_path, seed=1, heap=340 * 1024) as device:
        for number in range(2):
            device.incoming += frames.encode(frames.REQUEST, number, b"get nothing 0 9")
            Player(device).wait(21_000)  # after which the server has gone
        assert device.outgoing.count(b" no document") == 2


def test_an_overdue_save_follows_a_press_rather_than_meet_one():
    running = SimpleNamespace(unsaved=lambda: 100)
    saver = Saver(running, None, None)
    assert [saver.due(now, False, True) for now in (3000, 4000)] == [False, True]
    assert [saver.due(now, False, False) for now in (4000, 4500)] == [False, True]
