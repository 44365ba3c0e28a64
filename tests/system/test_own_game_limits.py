"""Described games at their stated limits, in Russian, on real MicroPython in the default heap."""

import itertools
import json

import pytest

from benchmarks.full_tables import as_running_game
from benchmarks.replay import Transcriber, flashed_with, perform, write_files
from support import own_games, players
from tallybox_engine.games.own.sheet import MOST_ROWS
from tallybox_engine.log import record
from tallybox_host.archive import playback
from tallybox_host.sim.cpython import CPythonDevice
from tallybox_host.sim.micropython import MicroPythonDevice
from tallybox_host.sim.player import Player

pytestmark = pytest.mark.usefixtures("micropython")

NAME = "Щ" * 15
MOVES = "".join(
    f'[[move]]\nname = "{"Щ" * 23}{n}"\nto = "others"\nadd = {[NAME + str(k) for k in range(2)]}\n'
    for n in range(6)
)


def counters(*extras):
    return "".join(f'[[counter]]\nname = "{NAME}{n}"\n{keys}\n' for n, keys in enumerate(extras))


def full_pad(text=None):
    session = own_games.start(text or counters('sheet = "rounds"', ""), 8)
    for nth in range(MOST_ROWS):
        players.play(session, "score", *[9999 if nth % 2 else -9999] * 8)
    return session


def categories():
    names = [f"{'Щ' * 14}{n}" for n in range(12)]
    session = own_games.start(counters(f"sheet = {names}", "") + MOVES, 8)
    for _ in range(11):
        players.play(session, "score", *[-1000] * 8)
    return session


def commander():
    """With all 78 of its counters on the table."""
    session = own_games.start("commander", 6)
    for seat, nth in itertools.product(range(1, 7), range(12)):
        players.play(session, "minor", seat, nth, 2)
    assert len(players.counters(session)) == 78
    return session


def thirty_two():
    minor = "minor = true\nstart = 1"
    return own_games.start(counters("", "", "", minor) + MOVES, 8)


def use_the_sheet(player):
    player.press("b")
    player.choose("move.sheet")
    player.press("down", "left", "a")
    player.hold("right", 1500)
    player.press("down", "a", "up", "a")
    player.press("a", *["up", "a"] * 8)
    if player.device.probe("screen") != "table":  # the last category ends the game
        player.choose("play-on")


def make_a_move(player):
    player.press("a", "a")
    while player.device.probe("screen") != "table":
        player.press("a")


CASES = {
    "score pad": (lambda: full_pad("scores"), use_the_sheet),
    "full pad": (full_pad, use_the_sheet),
    "twelve categories": (categories, use_the_sheet),
    "commander for six": (commander, make_a_move),
    "32 counters": (thirty_two, make_a_move),
}


def rehearsed(case, folder):
    """The files of a device with 24 own games, the presses of a game, and the picture after it."""
    build, play = CASES[case]
    session = build()
    slot = record.seal(json.dumps(session.header["setup"][0], ensure_ascii=False).encode())
    files = {f"tallybox/own{n}": slot for n in range(1, 25)}
    files["tallybox/settings"] = record.seal(b'{"number": 1}')
    files |= as_running_game(session) | flashed_with("ru")
    write_files(folder, files)
    with CPythonDevice(folder, seed=1) as device:
        player = Transcriber(device)
        play(player)
        for _ in range(51):  # past a checkpoint
            player.press("up", "right")
        player.settle()
        player.cut()
        player.press("b", "a", "b")
        for item in ("move.end", "no-winner", "rematch", "same-setup"):
            player.choose(item)
        player.settle()
        assert device.probe("screen") == "table"
        player.go_home()
        player.settle()
        return files, player.steps, device.oled.picture()


def played(folder, files, steps, kilobytes=224):
    device = MicroPythonDevice(folder, seed=1, heap=kilobytes * 1024, recorder=False)
    device.image.put(files)
    with device:
        for step in steps:
            perform(Player(device), step)
        picture = device.oled.picture()
    return picture, device.image.files("tallybox")


@pytest.mark.parametrize("case", CASES)
def test_it_plays_resumes_ends_and_has_a_rematch(tmp_path, case):
    files, steps, expected = rehearsed(case, tmp_path / "rehearsal")
    picture, stored = played(tmp_path / "board", files, steps)
    (log,) = [playback.read(data) for name, data in stored.items() if "/0001." in name]
    assert picture == expected and log.state == "finished" and not log.lost
