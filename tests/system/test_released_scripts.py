"""Each release's example key scripts and game files still play, unedited."""

import json
from pathlib import Path

import pytest

from tallybox_host.own_games import game_file
from tallybox_host.sim import script
from tallybox_host.sim.player import Player

RELEASED = Path(__file__).parents[1] / "released"


@pytest.mark.parametrize(
    "path",
    sorted(RELEASED.glob("*/examples/**/*.keys")),
    ids=lambda path: path.relative_to(RELEASED).as_posix(),
)
def test_a_released_script_plays_to_its_end(path, device):
    described = path.with_suffix(".toml")
    if described.is_file():
        device.app.settings.replace("own1", json.dumps(game_file.load(described)).encode())
        device.power_off()
        device.power_on()
    lines = script.parse(path.read_bytes(), path.name)
    assert any(line.command == "expect" for line in lines)
    script.run(lines, Player(device), lambda text: None, lambda picture, path: None)
