"""The gauge, and what empty cells do."""

import json

import pytest

from tallybox_host.sim.cpython import CPythonDevice
from tallybox_host.sim.device import Build
from tallybox_host.sim.player import Player

DIODE = 300


def stored(device):
    return {path: path.read_bytes() for path in device.data.glob("tallybox/**/*") if path.is_file()}


@pytest.fixture(params=[("pico", 29, 24), ("esp32", 35, 34)], ids=["pico", "esp32"])
def device(request, tmp_path):
    """In a duel, on three cells of 1.2 V."""
    board, battery, usb = request.param
    pins = {"battery": battery, "usb": usb}
    (tmp_path / "tallybox.json").write_text(json.dumps({"pins": pins, "battery": "3aa"}))
    with CPythonDevice(tmp_path, build=Build(board, pins)) as device:
        device.set_key("usb", True)
        device.chip.millivolts = 3 * 1205 - DIODE
        Player(device).start("unmatched")
        device.advance(60_000)
        yield device


@pytest.mark.parametrize(("cell", "shown"), [(1500, 100), (1199, 50), (1100, 30), (1010, 10)])
def test_the_gauge_is_at_half_with_nominal_cells(device, cell, shown):
    device.chip.millivolts = 3 * cell - DIODE
    assert device.app.power.battery() == shown


def test_it_shows_the_charge_and_warns_before_the_end(device):
    player = Player(device)
    device.chip.millivolts = 3 * 1030 - DIODE
    player.wait(5000)
    player.expect("Battery low")
    player.press("b")
    player.expect("10%")


def test_empty_cells_save_say_so_and_stop_until_usb_comes(device):
    player = Player(device)
    player.wait(device.app.power.due - device.app.clock.now - 500)
    player.press("down")  # which has not settled at the next reading
    before = stored(device)
    device.chip.millivolts = 3 * 990 - DIODE
    player.wait(600)
    player.expect("Battery empty. Saved")
    saved = stored(device)
    assert saved != before
    device.chip.millivolts = 3 * 1200 - DIODE  # as they recover at rest
    device.advance(6000)
    assert not device.oled.lit and device.chip.napped
    player.press("down", "down", "a")
    player.expect("Battery empty")
    device.advance(6000)
    assert not device.oled.lit and stored(device) == saved
    device.set_key("usb", False)
    device.advance(60_000)
    player.press("down")
    player.expect("14")


def test_the_last_change_outlasts_the_cells(device):
    player = Player(device)
    player.wait(device.app.power.due - device.app.clock.now - 500)
    player.press("down")
    device.chip.millivolts = 1900
    player.wait(600)
    device.power_off()
    device.power_on()
    player.expect("15")
