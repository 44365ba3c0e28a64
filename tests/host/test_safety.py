"""Nothing is lost: backups, a second PC, a locked archive and closed streams."""

import json
import os
import sqlite3
import subprocess
import sys
import time
import zipfile
from pathlib import Path

import pytest

from support import logs
from support.wire import Wire, marked_synced, put_on_flash
from tallybox_host.archive import open_archive
from tallybox_host.import_export.import_logs import import_logs
from tallybox_host.link.sync import sync
from tallybox_host.sim.live import Live

TALLYBOX = [sys.executable, "-m", "tallybox_host"]
BACKUP = ("export", "--format", "logs", "-o", "backup.zip")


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
            list(import_logs(empty, Path("logs")))
            assert [(one.note, one.players[0].name) for one in empty.entries()] == [(note, name)]


def test_the_later_correction_wins_between_two_pcs(archive, run, monkeypatch):
    def on(pc, *edit):
        """Take in the shared backup, correct, and renew it."""
        monkeypatch.setenv("TALLYBOX_HOME", pc)
        run("import", "backup.zip")
        if edit:
            run("edit", *edit)
        run(*BACKUP)
        with open_archive() as there:
            (entry,) = there.entries()
        return entry.note, entry.place, entry.hidden, entry.players[0].name

    archive.store(logs.duel(1, ["Ann", "Ben"]).log.data)
    run(*BACKUP)
    on("A", "01", "--note", "first", "--hide")
    assert on("B") == ("first", "", True, "Ann")
    old = Path("backup.zip").read_bytes()
    on("A", "01", "--note", "second", "--unhide")
    monkeypatch.setenv("TALLYBOX_HOME", "B")
    run("edit", "01", "--place", "Club")
    assert "not replaced" in run(*BACKUP, status=1).err
    assert on("B", "--merge", "Ann", "Anna") == on("A") == ("second", "Club", False, "Anna")
    monkeypatch.setattr(time, "time", lambda: 0)  # a correction is later than the one it replaces
    on("A", "01", "--note", "")
    assert on("A", "--merge", "Ann", "Ann") == on("B") == ("", "Club", False, "Ann")
    Path("backup.zip").write_bytes(old)
    assert on("B") == ("", "Club", False, "Ann")


def test_corrections_of_unknown_order_are_told_and_neither_is_lost(archive, run):
    game = {"id": logs.id_of(1), "game": "unmatched", "device": logs.DEVICE, "files": ["1.log"]}
    for note, status in (("first", 0), ("second", 1)):
        games = [game | {"started": 1_790_000_000, "estimated": True, "edits": {"note": note}}]
        with zipfile.ZipFile("backup.zip", "w") as old:
            old.writestr("1.log", logs.duel().log.data)
            manifest = {"format": 2, "games": games, "power_ups": [], "spellings": {}}
            old.writestr("tallybox.json", json.dumps(manifest))
        said = run("import", "backup.zip", status=status).err
    assert "another note: 'second'" in said and archive.find("last").note == "first"
    assert "not replaced" in run(*BACKUP, status=1).err
    run("edit", "last", "--note", "second")
    run(*BACKUP)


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
