"""A heap with room, as a Pico has: caches, preloading, and collections that follow presses."""

from types import SimpleNamespace

import pytest

from tallybox_device.app.saver import Saver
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


def test_an_overdue_save_follows_a_press_rather_than_meet_one():
    running = SimpleNamespace(unsaved=lambda: 100)
    saver = Saver(running, None, None)
    assert [saver.due(now, False, True) for now in (3000, 4000)] == [False, True]
    assert [saver.due(now, False, False) for now in (4000, 4500)] == [False, True]
