"""Counts real presses on the simulator, from the table screen back to it.

Each game's module here has ACTIONS: for each action's name, the most presses that it may take on
average, and a generator function of (player, rng). That function sets a game up, and each time it
has made the action once it yields the presses, as counted by `counted`.
"""

import importlib
import itertools
import random
import statistics
import tempfile
from pathlib import Path

from tallybox_engine import games
from tallybox_host.sim.cpython import CPythonDevice
from tallybox_host.sim.player import Player

TIMES = 150


def actions():
    """(game, action, most, function) for every game that has a module."""
    for id in (*games.IDS, games.OWN):
        if (Path(__file__).parent / f"{id}.py").is_file():
            module = importlib.import_module(f"{__name__}.{id}")
            for name, (most, function) in module.ACTIONS.items():
                yield id, name, most, function


def mean(function, times=TIMES):
    with tempfile.TemporaryDirectory() as data, CPythonDevice(Path(data), seed=1) as device:
        return statistics.mean(itertools.islice(function(Player(device), random.Random(1)), times))


def counted(player, action):
    assert player.device.probe("screen") == "table", player.screen()
    before = player.presses
    action()
    assert player.device.probe("screen") == "table", player.screen()
    return player.presses - before


def turn(player, by, more="up", less="down"):
    """Turn a dial by that much."""
    player.press(*[more if by > 0 else less] * abs(by))


def point_at(player, index):
    """Take the cursor to an item by its place, in the fewest presses."""
    keys = ("up", "down", "left", "right")
    player.press(*(keys[key] for key in player.device.probe("route", index)))


def undo(player):
    player.press("b", "a")
