"""The driver against panels that are late, loose, missing or of another make."""

import json

import pytest

from tallybox_host.sim.cpython import CPythonDevice
from tallybox_host.sim.device import Build
from tallybox_host.sim.oled import EmulatedOled
from tallybox_host.sim.player import Player


def glass(device):
    return device.oled.picture().tobytes()


def duel_on(folder, build, **options):
    folder.mkdir()
    (folder / "tallybox.json").write_text(json.dumps({"stamp": "1", **options}))
    with CPythonDevice(folder, build=build) as device:
        player = Player(device)
        player.start("unmatched")
        player.press("down")
        return glass(device)


@pytest.fixture
def reference(tmp_path):
    picture = duel_on(tmp_path / "reference", Build())
    assert any(picture)
    return picture


@pytest.mark.parametrize(
    ("kind", "address", "reset"),
    [("ssd1306", 0x3D, False), ("sh1106", 0x3C, False), ("ssd1309", 0x3C, True)],
)
def test_every_panel_shows_the_same_pixels(tmp_path, reference, kind, address, reset):
    pins = {"reset": 6} if reset else {}
    build = Build(pins=pins, oled=EmulatedOled(kind, address, reset))
    assert duel_on(tmp_path / "other", build, pins=pins, settings={"display": kind}) == reference


def test_the_emulated_panels_punish_the_wrong_driver(tmp_path, reference):
    assert duel_on(tmp_path / "shifted", Build(oled=EmulatedOled("sh1106"))) != reference
    assert not any(duel_on(tmp_path / "no pump", Build(), settings={"display": "ssd1309"}))


def test_pins_on_the_picos_other_bus(tmp_path, reference):
    pins = {"sda": 2, "scl": 3}
    assert duel_on(tmp_path / "moved", Build(pins=pins), pins=pins) == reference


def test_only_what_changed_is_sent(player, device):
    player.start("unmatched")
    player.settle()
    player.press("right", "left")
    before = device.oled.bytes_heard
    player.press("down")
    assert 0 < device.oled.bytes_heard - before < 450
    player.settle()
    before = device.oled.bytes_heard
    player.wait(50_000)
    assert device.oled.bytes_heard == before


def test_a_panel_that_answers_late(tmp_path):
    build = Build()
    build.oled.plugged = False
    with CPythonDevice(tmp_path, build=build) as device:
        device.advance(200)
        device.oled.plugged = True
        device.advance(110)
        Player(device).expect("Unmatched")


@pytest.mark.parametrize("pressed_meanwhile", [True, False])
def test_a_panel_unplugged_in_mid_game_comes_back(player, device, reference, pressed_meanwhile):
    player.start("unmatched")
    device.oled.plugged = False
    if pressed_meanwhile:
        player.press("right", "left")
    player.wait(4000)
    device.oled.power_on()
    device.oled.plugged = True
    player.press("down")
    assert glass(device) == reference


def test_partial_redraws_leave_what_a_whole_one_would(player, device):
    for game in ("unmatched", "berserk", "bohnaparte", "inis", "tenno"):
        player.start(game)
        for key in ["down", "up", "up", "right", "up", "right", "right", "left", "b", "down"]:
            player.press(key)
            before, words = glass(device), player.screen()
            device.app.reconfigure()
            device.advance(10)
            assert (glass(device), player.screen()) == (before, words)


def test_upside_down_turns_the_picture_and_the_arrows(player, device):
    player.start("unmatched")
    player.press("right", "down")
    upright = device.oled.picture()
    player.press("up", "left", "b")
    player.choose("Settings")
    player.choose("Upside down")
    player.press("b", "b", "left", "up")
    assert device.oled.picture().rotate(180).tobytes() == upright.tobytes()


def test_face_to_face_turns_the_second_half(player, device):
    player.start("unmatched")
    upright = device.oled.picture()
    player.press("b")
    player.choose("Settings")
    player.choose("Face to face")
    player.press("b", "b")
    facing, left, right = device.oled.picture(), (0, 0, 63, 64), (65, 0, 127, 64)
    assert facing.crop(left).tobytes() == upright.crop(left).tobytes()
    assert facing.crop(right).rotate(180).tobytes() == upright.crop(right).tobytes()


def test_a_long_think_dims_and_shifts_then_blanks_and_the_waking_press_does_nothing(player, device):
    player.start("unmatched")
    bright, pictures = device.oled.contrast, {glass(device)}
    for _ in range(15):
        player.wait(61_000)
        player.expect("Medusa")
        pictures.add(glass(device))
    assert 0 < device.oled.contrast < bright
    assert len(pictures) > 3
    player.wait(6 * 60_000)
    assert not device.oled.lit
    player.hold("down", 1000)
    player.settle()
    player.expect("16")
    assert device.oled.contrast == bright
