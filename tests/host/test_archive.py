"""Storing logs: growth, copies that differ, damage, dates, upgrades, kills and races."""

import random
import sqlite3
import subprocess
import sys
import time
from binascii import crc32
from datetime import datetime, timedelta

import pytest

from support import logs
from tallybox_engine import games
from tallybox_engine.log import record, resuming
from tallybox_host.archive import open_archive, playback, schema
from tallybox_host.report.narration import Narrator

ID = logs.id_of(1)


def test_a_growing_log_replaces_its_start_and_counts_new_moves(archive):
    start, whole = logs.duel(finish=False).log.data, logs.duel().log.data
    stored = [archive.store(data) for data in (start, whole, whole, start)]
    assert [(one.status, one.new_moves) for one in stored] == [
        *[("new", 3), ("grown", 2), ("same", 0), ("same", 0)]
    ]
    assert (
        Narrator(stored[1].entry).headline()
        == "01abcdef Unmatched: Medusa, King Arthur; Medusa wins"
    )
    assert archive.logs.held(ID) == [whole] and archive.logs.held(logs.id_of(2)) == []
    assert archive.logs.sums() == {ID: {(len(whole), crc32(whole))}}


def test_logs_with_one_id_that_went_different_ways_are_two_games(archive):
    one, other = logs.duel().log.data, logs.duel(loser="medusa").log.data
    assert [archive.store(data).id for data in (one, other[:-5], other)] == [ID, *[ID + "-2"] * 2]
    assert archive.logs.held(ID) == [other, one]
    assert [archive.find(id).winners[0].role for id in ("01", "01-2")] == ["medusa", "arthur"]


@pytest.mark.parametrize("step", (1, -1))
def test_a_damaged_copy_is_kept_but_is_not_a_second_game(archive, step):
    whole = logs.duel().log.data
    copies = [whole, whole.replace(b"held", b"hold")][::step]
    for data in copies:
        archive.store(data)
    assert archive.logs.held(ID) == copies[::-1]
    assert [(entry.moves, entry.lost) for entry in archive.entries()] == [(5, 0)]


@pytest.mark.parametrize("line", range(7))
def test_one_damaged_record_costs_only_itself(archive, line):
    lines = [one for one in logs.duel().log.data.split(b"\n") if one]
    lines[line] = lines[line][:-1] + b"?"
    stored = archive.store(b"\n".join(lines))
    (entry,) = archive.entries()
    assert (stored.id, entry.game, len(entry.players)) == (ID, "unmatched", 2)
    assert entry.moves == (5 if line < 2 else 4)
    assert Narrator(stored.entry).damage().startswith("1 damaged record is")


def test_an_empty_or_newer_log_is_kept_and_reported(archive):
    assert "no readable game" in Narrator(archive.store(b"", ID, "unmatched").entry).damage()
    newer = logs.rewritten(logs.duel(2).log.data, b'"format":1', b'"format":2')
    assert "newer release" in Narrator(archive.store(newer).entry).damage()
    assert archive.logs.held(logs.id_of(2)) == [newer]
    assert archive.store(logs.duel().log.data).new_moves == 5


@pytest.mark.parametrize("game", games.IDS)
def test_the_playback_agrees_with_the_engine(game):
    session = logs.random_game(game, 3, steps=120)
    read = playback.read(session.log.data)
    *_, last = read.tables()
    assert read.table.snapshot() == last.snapshot() == session.table.snapshot()
    assert (read.seconds, read.lost, read.state) == (session.played(), 0, "finished")


def test_mangled_logs_break_no_command(archive, run, valid):
    rng = random.Random(1)
    odd = [None, -1, 2**70, 1.5, "", "kind", "\ud800", "__class__", [], [[]], {}, ["seat", 0]]

    def mangled(value):
        if rng.random() < 0.01:
            return rng.choice(odd)
        if isinstance(value, dict):
            return {key: mangled(part) for key, part in value.items()}
        return [mangled(part) for part in value] if isinstance(value, list) else value

    played = [logs.random_game(game, 1, 12).log.data for game in games.IDS]
    for number in range(150):
        found = playback.records(played[number % len(played)])
        data = bytearray(b"\n".join(record.encode(kind, mangled(body)) for kind, body in found))
        for _ in range(rng.randrange(3)):
            data[rng.randrange(len(data))] = rng.randrange(256)
        id = archive.store(data, logs.id_of(number)).id
        assert archive.logs.held(id) == [data]
        assert "Result" in run("show", id, "--undone", "--secrets").out
    assert len(valid(run("export", "--format", "json").json(), "games")) == 150
    valid(run("stats", "--json").json(), "stats")
    begun = sum(bool(one.moves) or one.state == "finished" for one in archive.entries())
    assert run("report", "--limit", 0, "-o", "-").out.count("<article") == begun > 140


def test_a_game_in_a_power_up_that_the_pc_met_has_its_true_time(archive):
    archive.store(logs.duel(1, power_up=7, since=100).log.data)
    archive.dates.saw_power_up(logs.DEVICE, 7, 7300)
    archive.store(logs.duel(2, power_up=7, since=3700).log.data)
    archive.store(logs.duel(3, power_up=8).log.data)
    archive.dates.saw_power_up("e1e1e1e1e1e1", 8, 9000)  # another device
    archive.dates.saw_power_up(logs.DEVICE, 7, 9999)  # the first meeting stands
    ago = [(datetime.now() - one.date) / timedelta(hours=1) for one in archive.entries()]
    assert ago == pytest.approx([2, 1, 0], abs=0.01)
    assert [entry.estimated for entry in archive.entries()] == [False, False, True]


@pytest.mark.parametrize("step", (1, -1))
def test_an_estimate_never_passes_a_later_game(archive, step):
    archive.dates.saw_power_up(logs.DEVICE, 9, 7300)
    for number, power_up in [(1, 7), (2, 8), (3, 9)][::step]:
        archive.store(logs.duel(number, power_up=power_up).log.data)
    assert [entry.number for entry in archive.entries()] == [1, 2, 3]
    assert archive.find("last").number == 3


def test_time_between_power_ups_is_not_play(archive):
    session = logs.duel(finish=False)
    before = playback.read(session.log.data).seconds
    session = resuming.resume(session.log, games.load, lambda: (8, 5000))
    logs.attack(session, "arthur", 3, 1)
    archive.dates.saw_power_up(logs.DEVICE, 8, 5000)
    entry = archive.entry(archive.store(session.log.data).id)
    assert (entry.seconds, entry.estimated) == (before, True)


def test_a_later_release_migrates_and_summarises_again(archive, monkeypatch):
    archive.store(logs.duel().log.data)
    archive.edit(ID, {"note": "kept"})
    before = archive.entries()
    archive.db.execute("UPDATE games SET release = '0', summary = '{\"game\": \"\"}'")
    steps = [*schema.MIGRATIONS, ["CREATE TABLE later (x)"]]
    monkeypatch.setattr(schema, "MIGRATIONS", [*steps, ["not SQL"]])
    with pytest.raises(sqlite3.Error):
        schema.migrate(archive.db)
    monkeypatch.setattr(schema, "MIGRATIONS", steps)
    with open_archive() as later:
        assert later.entries() == before
        assert later.db.execute("PRAGMA user_version").fetchone() == (len(steps),)


def test_a_newer_or_broken_archive_is_left_alone(archive, refused, tmp_path):
    archive.db.execute("PRAGMA user_version = 99")
    assert "newer release" in refused("list")
    file = tmp_path / "home" / "archive.sqlite"
    file.write_text("not a database" * 99)
    assert "Rename the archive" in refused("list")
    assert file.read_text() == "not a database" * 99


WRITER = """
import sys
from tallybox_host.archive import open_archive
data = open(sys.argv[1], "rb").read()
with open_archive() as archive:
    for number in range(int(sys.argv[2])):
        for size in (len(data) // 2, len(data)):
            archive.store(data[:size], f"{number:012x}")
        print(number, flush=True)
"""


def writer(tmp_path, count):
    (tmp_path / "one.log").write_bytes(logs.duel().log.data)
    command = [sys.executable, "-c", WRITER, tmp_path / "one.log", str(count)]
    return subprocess.Popen(command, stdout=subprocess.PIPE)


def test_two_writers_make_one_archive_and_double_nothing(tmp_path, monkeypatch):
    monkeypatch.setenv("TALLYBOX_HOME", str(tmp_path / "new"))
    for process in [writer(tmp_path, 40), writer(tmp_path, 40)]:
        process.communicate()
        assert process.returncode == 0
    with open_archive() as archive:
        assert [entry.moves for entry in archive.entries()] == [5] * 40
        assert {len(sums) for sums in archive.logs.sums().values()} == {1}


def test_a_kill_keeps_all_that_was_committed(archive, tmp_path):
    for pause in range(5):
        with writer(tmp_path, 10**6) as process:
            while int(process.stdout.readline()) < pause * 20:
                pass
            time.sleep(pause * 0.0013)
            process.kill()
        assert archive.db.execute("PRAGMA integrity_check").fetchone() == ("ok",)
        assert archive.logs.held(f"{pause * 20:012x}") == [logs.duel().log.data]
        for entry in archive.entries():
            assert [entry.moves] == [
                len(playback.read(one).moves) for one in archive.logs.held(entry.id)
            ]
