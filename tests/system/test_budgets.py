"""The figures of docs/figures.md that do not vary from run to run."""

import pytest

from benchmarks import size
from benchmarks.replay import flashed_with
from support import players
from tallybox_host.sim import examples
from tallybox_host.sim.micropython import MicroPythonDevice
from tallybox_host.sim.player import Player

pytestmark = pytest.mark.usefixtures("micropython")


@pytest.mark.parametrize("id", examples())
def test_each_example_plays_in_russian_during_a_sync_within_the_heap(id):
    assert size.plays_in(id, 224)


@pytest.mark.parametrize("board", ["pico", "esp32"])
def test_flash_blocks(board):
    assert 20 < size.blocks(board) <= 136


def test_log_bytes_erases_and_silence_on_the_bus():
    assert size.log_bytes() == pytest.approx(128, abs=3)
    assert 0.1 < size.erases() <= 1.2
    assert size.idle_i2c_bytes() == 0


def test_berserk_with_every_creature_plays_and_resumes_within_the_heap(tmp_path):
    session = players.start("berserk", 26, 26, "creatures-too", 1)
    for number in range(32):
        keywords = [1] * 9 if number % 2 else [0] * 9
        players.play(session, "add", 10 + number, 40, 0, *keywords, 1 + number // 16)
    device = MicroPythonDevice(tmp_path, seed=1, recorder=False)
    log = f"tallybox/now/0001.berserk.{session.header['id']}.log"
    device.image.put({log: session.log.data} | flashed_with("ru"))
    with device:
        player = Player(device)
        for _ in range(30):  # past a checkpoint
            player.press("right", "down")
        player.cut()
        player.press("a")
        player.choose("move.turn")
        player.press("a", "a")
        player.choose("move.strike")
        player.press("a", "a", "a", "a")
    data = device.image.files("tallybox")[log]
    assert data.count(b'"set",[') >= 29
    assert b'"strike",[' in data
