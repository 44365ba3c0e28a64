"""`tallybox flash`."""

import json
import sys
from pathlib import Path

import pytest

from tallybox_host.build import board_files
from tallybox_host.install import board as raw
from tallybox_host.install import install
from tallybox_host.sim.device import Build
from tallybox_host.sim.micropython import PICO_W
from tallybox_host.sim.player import Player

APP = "tallybox_device/app.mpy"


def files(board):
    board.power_off()
    return board.image.files()


def in_folder(folder):
    paths = filter(lambda path: path.is_file(), folder.rglob("*"))
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


@pytest.fixture
def played(make_board):
    def played(*arguments, **options):
        with make_board(*arguments, **options) as board:
            player = Player(board)
            player.start("unmatched")
            player.press("down", "right")
        return board

    return played


def test_a_folder_gets_exactly_the_boards_files(run, tmp_path):
    run("flash", "--to", tmp_path / "root")
    there = in_folder(tmp_path / "root")
    assert there == board_files.firmware()
    assert {name for name in there if not name.endswith(".mpy")} == {"main.py", "tallybox.pack"}


def test_an_update_at_115200_baud_mends_and_tidies_and_keeps_the_games(played, plugged, run):
    board = played("esp32")
    before = files(board) | {"notes.txt": b"mine"}
    stale = {"tallybox_device/__init__.py": b"1/0", "tallybox_engine/old/gone.mpy": b"M"}
    board.image.put(stale | {APP: before[APP][:-1] + b"?", "notes.txt": b"mine"})
    with plugged(board) as port:
        assert "verified 1 of" in run("flash", "--port", port).out
        assert "verified 0 of" in run("flash", "--port", port).out
    Player(board).expect("15")
    assert files(board) == before and not board.console.dropped


def test_a_flash_over_every_released_firmware_leaves_nothing_stale(played, plugged, run):
    board, released = played(), Path(__file__).parents[1] / "released"
    before = files(board)
    lists = [path.read_text() for path in released.glob("*/firmware-files.txt")]
    old = dict.fromkeys("\n".join(lists).split(), b"M\6old")
    old["main.py"] = (released / "1" / "main.py.txt").read_bytes()
    board.image.put(old, remove=("tallybox_engine", "tallybox_device"))
    with plugged(board) as port:
        assert "is running" in run("flash", "--port", port).out
    Player(board).expect("15")  # a stale folder would be imported in place of a new file
    assert files(board) == before


def test_a_flash_that_lost_power_is_mended_by_running_it_again(played, plugged, run, monkeypatch):
    monkeypatch.setattr(raw, "ANSWER_S", 1.5)
    board = played(erase_ms=1)
    before = files(board)
    board.image.put({}, remove=("tallybox_engine/games",))
    cut = type(board)(board.data, blank=True, cut_at=25, torn=True)
    with cut, plugged(cut) as port:
        assert "Lost the board" in run("flash", "--port", port, status=1).err
    assert files(board)["main.py"] == install.UNFINISHED
    with plugged(board) as port:
        assert "interrupted" in run("doctor", "--port", port, status=1).err
        run("flash", "--port", port)
    assert files(board) == before


def test_a_damaged_copy_is_noticed_and_never_run(played, plugged, run, monkeypatch):
    board, write = played(), raw.StoppedBoard.write
    board.image.put({}, remove=(APP,))
    monkeypatch.setattr(
        raw.StoppedBoard,
        "write",
        lambda self, path, data, sent: write(self, path, data[path == APP :], sent),
    )
    with plugged(board) as port:
        assert f"{APP} arrived damaged" in run("flash", "--port", port, status=1).err
    assert files(board)["main.py"] == install.UNFINISHED


def test_another_programs_main_is_replaced_only_when_asked_and_is_kept(make_board, plugged, run):
    board, theirs = make_board(), b"import time\nwhile True:\n    time.sleep(1)\n"
    board.image.put({"main.py": theirs, "main.py.old": b"older"})
    before = files(board)
    with plugged(board) as port:
        assert "--yes" in run("flash", "--port", port, status=1).err
    assert files(board) == before
    with plugged(board) as port:
        assert "main.py.old1" in run("flash", "--port", port, "--yes").out
    assert files(board) == before | board_files.firmware() | {"main.py.old1": theirs}


@pytest.mark.parametrize(("answer", "status"), [(True, 0), (False, 1)])
def test_on_a_terminal_it_asks(run, tmp_path, monkeypatch, answer, status):
    (tmp_path / "main.py").write_text("print('mine')")
    monkeypatch.setattr(sys.stdin, "isatty", lambda: True)
    monkeypatch.setattr("click.confirm", lambda *_, **__: answer)
    run("flash", "--to", tmp_path, status=status)
    assert (tmp_path / ("main.py.old" if answer else "main.py")).read_text() == "print('mine')"


@pytest.mark.parametrize(
    ("options", "arguments", "told"),
    [
        ({"release": "1.23.0"}, [], "1.24 or later. MicroPython 1.28.0 will be installed"),
        ({"blocks": 60}, [], "kB free, and needs"),
        ({"machine": "A board with ESP32-C6"}, [], "no pin table"),
        ({}, ["--board", "esp32"], "This board is pico"),
        (PICO_W, ["--pin", "battery=29", "--battery", "3aa"], "radio"),
        (PICO_W, ["--battery", "3aa"], "--pin battery=GPIO"),
    ],
)
def test_a_refusal_changes_nothing(make_board, plugged, run, options, arguments, told):
    board = make_board(blank=True, **options)
    with plugged(board) as port:
        assert told in run("flash", "--port", port, *arguments, status=1).err
    assert not files(board)


def test_pins_are_remembered_and_settings_apply_once(make_board, plugged, run):
    board = make_board(build=Build("pico", {"sda": 2, "scl": 3, "down": 18}))
    pins = ["--pin", "sda=2", "--pin", "SCL=GP3", "--pin", "down=18"]
    with plugged(board) as port:
        assert "No display answers" in run("flash", "--port", port).out
        assert "No display" not in run("flash", "--port", port, *pins, "--language", "ru").out
    player = Player(board)
    for label in ("Настройки", "Язык", "English"):
        player.choose(label)
    with plugged(board) as port:
        run("flash", "--port", port, "--battery", "3aa")
    player.choose("Settings")
    options = json.loads(files(board)["tallybox.json"])
    assert options["pins"] == {"sda": 2, "scl": 3, "down": 18, "battery": 29}


def test_pins_and_the_battery_go_back_to_their_defaults(run, tmp_path):
    run("flash", "--to", tmp_path, "--board", "pico", "--pin", "a=2", "--battery", "lipo")
    run("flash", "--to", tmp_path, "--pin", "a=default", "--battery", "none")
    assert json.loads((tmp_path / "tallybox.json").read_text()) == {"board": "pico"}


@pytest.mark.parametrize(
    ("name", "pin", "reason"),
    [
        ("esp32", "up=34", "no pull-up"),
        ("esp32", "a=6", "flash chip"),
        ("esp32", "b=1", "console"),
        ("esp32", "sda=12", "booting"),
        ("esp32", "up=24", "does not exist"),
        ("esp32", "up=33", "both up and down"),
        ("esp32-c3", "a=18", "USB"),
        ("esp32-s3", "a=27", "flash chip"),
        ("pico", "up=25", "used on the board"),
        ("pico", "up=29", "supply"),
        ("pico", "sda=2", "no I2C bus"),
        ("pico", "battery=26", "--battery"),
        ("pico", "start=3", "The names are"),
        ("pico", "up=-1", "Write it as"),
    ],
)
def test_a_pin_that_cannot_work_is_refused_with_the_reason(run, tmp_path, name, pin, reason):
    told = run("flash", "--to", tmp_path / "root", "--board", name, "--pin", pin, status=1).err
    assert reason in told and not (tmp_path / "root").exists()


def test_a_strapping_pin_is_allowed_with_a_warning(run, tmp_path):
    assert "boots" in run("flash", "--to", tmp_path, "--board", "esp32-c3", "--pin", "up=2").out
