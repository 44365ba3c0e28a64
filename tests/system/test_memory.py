"""The memory rule, on real MicroPython."""

import contextlib
import json
import random
import re
import subprocess

import pytest

from benchmarks.replay import Transcriber, flashed_with, perform, write_files
from support import own_games
from tallybox_device.memory import EARLY_NAMES
from tallybox_engine import games
from tallybox_engine.log import record
from tallybox_host.build.board_files import firmware, firmware_linker
from tallybox_host.build.bundles import RESIDENT
from tallybox_host.problem import Problem
from tallybox_host.sim.cpython import CPythonDevice
from tallybox_host.sim.player import Player


def restarts(board):
    return board.outgoing.count(b"MPY: soft reboot")


@pytest.mark.parametrize("kilobytes", [224, 290])
def test_every_game_plays_twice_in_one_power_up(make_board, kilobytes):
    with make_board(heap=kilobytes * 1024, recorder=False) as board:
        player, rng = Player(board), random.Random(1)
        for name in [*games.IDS, "scores", "commander"] * 2:
            player.start(name)
            player.press("down", *rng.choices(["a", "a", "down", "right"], k=12))
        assert not restarts(board)


def test_code_stays_while_there_is_room_and_goes_when_it_runs_short(make_board):
    def used_by_more_games(kilobytes):
        with make_board(heap=kilobytes * 1024, recorder=False) as board:
            player, free = Player(board), []
            for names in (["counters"], ["unmatched", "tenno", "inis", "counters"]):
                for name in names:
                    player.start(name)
                free.append(board.free_heap())
            return free[0] - free[1]

    assert used_by_more_games(460) > 50_000 and used_by_more_games(224) < 25_000


def test_what_the_game_imports_is_never_loaded_twice(make_board):
    board = make_board(recorder=False)
    check = b"""
import sys, tallybox_device.app as app
ends = app.Memory.flow_runs
def checked(memory, depth):
    ends(memory, depth)
    game = sys.modules.get("tallybox_engine.games.tenno")
    assert not game or game.Dial is sys.modules["tallybox_engine.ask"].Dial
    print("checked" if game else "")
app.Memory.flow_runs = checked
Loop("""
    board.image.put({"main.py": firmware()["main.py"].replace(b"\nLoop(", check)})
    with board:
        player = Player(board)
        player.start("tenno")
        player.press("a", "a", "b", "b")
        player.wait(200)
        assert b"checked" in board.outgoing


def largest_game():
    names = [f"Ж{n} Щедрые дары ю" for n in range(4)]
    counter = (
        "start = [10000, 20000, 30000, 40000, 50000, 60000]\nmin = -99999\nmax = 99999\n"
        "step = [1000, 1, 5, 10, 50, 100]\ngain = 1\nlose_at = 0\n"
    )
    text = "players = 8\n" + "".join(f'[[counter]]\nname = "{name}"\n{counter}' for name in names)
    text += 'minor = true\n[marker]\nname = "М Щедрые дары юж"\nstart = "first"\n'
    for n, to in enumerate(["others", "opponent", "player", "others", "holder", "others"]):
        text += f'[[move]]\nname = "Х{n} Щедрые дары южных зем"\nto = "{to}"\nmarker = true\n'
        text += f"add = {names[:2]}\ntake = {names[2:]}\n"
    return own_games.described(text + f'[combat]\n[end]\nrounds = 999\nmost = "{names[0]}"')


def at_every_limit(folder):
    """The files of a device with 24 of the largest games and 32 people, and one game's presses."""

    def sealed(value):
        return record.seal(json.dumps(value, ensure_ascii=False).encode())

    game, people = largest_game(), [f"{n:02} {'Щедрая Жанна ' * 3}"[:32] for n in range(32)]
    files = flashed_with("ru") | {"tallybox/people": sealed([[name, name] for name in people])}
    for n in range(1, 25):
        title = f"И{n:02} Щедрые дары южных земель империи Жёл"
        files[f"tallybox/own{n}"] = sealed(game | {"title": title})
    write_files(folder, files)
    with CPythonDevice(folder, seed=1) as device:
        player = Transcriber(device)
        player.choose(title)
        player.choose("choose-names")
        for name in people[:8]:
            player.choose(name)
        while device.probe("screen") != "table":
            player.press("a")
        assert all(device.app.running.session.header["seats"])
        for _ in range(2):
            player.press("down", "right", "a", "a")
            while device.probe("screen") != "table":
                player.press("a")
            player.settle()
            player.cut()
        player.press("b", "a", "b")
        player.choose("move.end")
        while not device.app.running.session.table.root.over:
            player.press("a")
        player.choose("rematch")
        player.choose("same-setup")
        player.settle()
        assert device.probe("screen") == "table"
        return files, player.steps, device.oled.picture()


def test_every_stated_limit_at_once(make_board, tmp_path):
    files, steps, picture = at_every_limit(tmp_path / "rehearsal")
    board = make_board(recorder=False)
    board.image.put(files)
    with board:
        for step in steps:
            perform(Player(board), step)
        assert board.oled.picture() == picture


def test_the_table_of_names_grows_at_power_on_and_never_again(micropython, tmp_path):
    """It would need 9 kB of a board's heap in one piece past 1,260, and 18 kB past 2,540."""
    write_files(tmp_path, firmware())
    code = "import sys, micropython\nsys.modules['machine'] = sys\n"
    for modules in ([*RESIDENT, EARLY_NAMES], firmware_linker().bundles):
        code += f"import {', '.join(modules)}\nmicropython.qstr_info()\n"
    told = subprocess.check_output([micropython, "-c", code], cwd=tmp_path, text=True)
    at_power_on, at_most = map(int, re.findall(r"n_qstr=(\d+)", told))
    assert 1260 + 100 < at_power_on < at_most < 2540


HOG = b"""
from tallybox_device.app import RunningGame
hog = [None]
def starve(running):
    while True:
        hog[0] = hog[0], bytes(64)
RunningGame.undo = starve
def traceback(board, error):
    raise MemoryError
MicroBoard.traceback = traceback
"""


def test_a_recovery_that_finds_no_memory_restarts_the_board(make_board):
    board = make_board()
    start = b"\nLoop("
    board.image.put({"main.py": firmware()["main.py"].replace(start, HOG + start)})
    board.power_on()
    player = Player(board)
    player.start("counters")
    player.press("down")
    player.wait(12_000)
    player.press("b", "a")
    player.wait(6000)
    assert restarts(board) == 1 and not board.at_prompt
    player.press("down")
    player.expect("18")


SHORT = b"""
from tallybox_device.app import RunningGame
def starve(running):
    raise MemoryError
RunningGame.undo = starve
"""


def test_a_second_shortage_of_memory_restarts_the_board_and_keeps_the_game(make_board):
    board = make_board()
    board.image.put({"main.py": firmware()["main.py"].replace(b"\nLoop(", SHORT + b"\nLoop(")})
    board.power_on()
    player = Player(board)
    player.start("counters")
    for count, life in enumerate(("19", "18")):
        player.press("down")
        player.wait(12_000)
        player.press("b")
        with contextlib.suppress(Problem):  # which tells of the crash
            player.press("a")
        board.advance(6000)
        assert restarts(board) == count and life in board.screen()
