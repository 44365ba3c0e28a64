"""Nothing is lost: backups, restore, a second PC, a locked archive and closed streams."""

import os
import shutil
import sqlite3
import subprocess
import sys
import time
from pathlib import Path

import pytest

from support import logs
from support.wire import Wire, marked_synced, put_on_flash
from tallybox_host.archive import open_archive
from tallybox_host.import_export.import_files import import_path
from tallybox_host.link.sync import sync
from tallybox_host.sim.cpython import CPythonDevice
from tallybox_host.sim.live import Live

TALLYBOX = [sys.executable, "-m", "tallybox_host"]
BACKUP = ("export", "--format", "logs", "-o", "backup.zip")
MAGIC = Path(__file__).parents[1] / "released" / "1" / "examples" / "games" / "magic.toml"


def test_export_in_place_of_import_on_a_new_pc_loses_nothing(archive, run, refused, monkeypatch):
    archive.store(logs.duel(1).log.data)
    run("edit", "01", "--note", "kept")
    run(*BACKUP)
    good = Path("backup.zip").read_bytes()
    monkeypatch.setenv("TALLYBOX_HOME", "new")
    for number in (0, 2, 1):  # with no games, with another, and with that one but not its note
        if number:
            with open_archive() as new:
                new.store(logs.duel(number).log.data)
        for command in (BACKUP[:3], ("export", "--format", "csv"), ("report",)):
            assert "tallybox import backup.zip" in refused(*command, *BACKUP[3:])
    assert Path("backup.zip").read_bytes() == good
    assert run("show", "01", "--json").json()["note"] == ""
    run("import", "backup.zip")
    run(*BACKUP)


def test_a_backup_is_renewed_after_any_correction(archive, run):
    archive.store(logs.duel(1, ["Ann", "Ben"]).log.data)
    for edit, note, name in (
        (["01", "--note", "x"], "x", "Ann"),
        (["01", "--note", ""], "", "Ann"),
        (["--merge", "Ann", "A"], "", "A"),
        (["--merge", "Ann", "Ann"], "", "Ann"),
    ):
        run("edit", *edit)
        for kind in ("logs", "csv", "moves-csv", "json"):
            run("export", "--format", kind, "-o", kind)
        run("export", "--format", "qr", "-o", "code.png")
        with open_archive(Path("nowhere"), create=False) as empty:
            list(import_path(empty, Path("logs")))
            assert [(one.note, one.players[0].name) for one in empty.entries()] == [(note, name)]


def test_a_clubs_own_files_are_not_replaced_either(archive, run, refused):
    Path("plays.csv").write_text('Game,Players,Winner\nGo,"A, B",A\n')
    Path("games.json").write_text("[1]")
    assert "archive is empty" in refused("export", "--format", "json", "-o", "games.json")
    archive.store(logs.duel().log.data)
    assert "not replaced" in refused("export", "--format", "csv", "-o", "plays.csv")
    assert len(archive.entries()) == 1 and "Go" in Path("plays.csv").read_text()


@pytest.fixture
def on(run):
    """Runs commands on a device, and gives what the last one printed."""

    def on(device, *commands, status=0):
        with Live(device) as live:
            for command in commands:
                result = run(*command, "--port", live.port.name, status=status)
        return result

    return on


SET_UP = [
    ("players", "add", "Anna", "Zoë"),
    ("games", "add", MAGIC),
    ("settings", "--language", "ru", "--display", "sh1106"),
    ("sync",),
]


def held(device):
    link = Wire(device).link()
    settings = link.get("settings")
    people = [name for name, _ in link.get("people") or []]
    return people, (link.get("own1") or {}).get("title"), settings["language"], settings["display"]


def test_a_wiped_board_is_restored_even_after_it_was_used_and_synced(device, on):
    on(device, *SET_UP)
    device.power_off()
    shutil.rmtree(device.data / "tallybox")
    device.power_on()
    assert "tallybox restore" in on(device, ("players", "add", "Anna", "Ben"), ("sync",)).err
    assert "People: Zoë." in on(device, ("sync",), ("restore",)).out
    assert held(device) == (["Anna", "Ben", "Zoë"], "Magic", "ru", "sh1106")
    assert "already has all" in on(device, ("restore",)).out


def test_somebody_who_was_removed_stays_so(device, on):
    put_on_flash(device, logs.duel())
    on(device, *SET_UP, ("players", "remove", "Zoë"), ("sync",), ("restore",))
    assert held(device)[0] == ["Anna"]


def test_a_new_board_is_restored_on_a_new_pc_but_keeps_its_panel(
    device, on, run, tmp_path, monkeypatch
):
    on(device, *SET_UP)
    run(*BACKUP)
    monkeypatch.setenv("TALLYBOX_HOME", "new")
    with CPythonDevice(tmp_path / "another", seed=2) as new:
        assert "has kept no device" in on(new, ("restore",), status=1).err
        run("import", "backup.zip")
        on(new, ("sync",), ("restore",))
        assert held(new) == (["Anna", "Zoë"], "Magic", "ru", "ssd1306")


def test_restore_names_what_finds_no_room(device, on, tmp_path):
    on(device, *SET_UP)
    with CPythonDevice(tmp_path / "another", seed=2) as new:
        on(new, ("players", "add", *(f"P{number}" for number in range(31))))
        assert "cannot take these. People: Zoë." in on(new, ("restore",), status=1).err
        assert held(new)[1] == "Magic"


def test_a_second_pc_is_told_once_of_the_games_that_have_left(device, archive):
    for number in (4, 5):
        path = put_on_flash(device, logs.duel(number))
        path.write_bytes(
            logs.rewritten(path.read_bytes(), logs.DEVICE.encode(), device.app.board.id.encode())
        )
    notices = []
    for _ in range(2):
        list(sync(Wire(device).link(), archive, notify=notices.append))
    assert [notice.partition(",")[0] for notice in notices] == [
        "3 earlier games have left the device"
    ]


def test_a_locked_archive_says_at_once_what_it_waits_for(archive, tmp_path):
    other = sqlite3.connect(tmp_path / "home" / "archive.sqlite", isolation_level=None)
    other.execute("BEGIN EXCLUSIVE")
    command = [*TALLYBOX, "add", "Go", "--players", "A, B", "--winner", "A"]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE) as process:
        began = time.monotonic()
        said = process.stderr.readline()
        other.close()
        assert b"Waiting" in said and b"archive.sqlite" in said and time.monotonic() - began < 20
    assert process.returncode == 0 and len(archive.entries()) == 1


@pytest.mark.parametrize("command", ("list", "show", "--help", "export --format logs"))
def test_a_closed_pipe_or_stream_is_no_failure(archive, command):
    archive.store(logs.duel().log.data)
    reader, writer = os.pipe()
    os.close(reader)
    for how in ({"stdout": writer}, {"preexec_fn": lambda: os.close(1)}):
        ended = subprocess.run([*TALLYBOX, *command.split()], stderr=subprocess.PIPE, **how)
        assert (ended.returncode, ended.stderr) == (0, b"")
    os.close(writer)


def test_a_sync_finishes_though_nobody_reads_it(device, archive):
    for number in (1, 2, 3):
        put_on_flash(device, logs.duel(number))
    reader, writer = os.pipe()
    os.close(reader)
    with Live(device) as live:
        subprocess.run([*TALLYBOX, "sync", "--port", live.port.name], stdout=writer, check=True)
    os.close(writer)
    assert len(archive.entries()) == len(marked_synced(device)) == 3
