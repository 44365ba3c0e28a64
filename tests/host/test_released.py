"""What users stored with each release still opens. The files in tests/released/ never change."""

import json
import shutil
from pathlib import Path

import pytest

from support import players
from tallybox_engine import games
from tallybox_engine.cpython.memory_log import MemoryLog
from tallybox_engine.log import record, resuming
from tallybox_host.sim.cpython import CPythonDevice
from tallybox_host.sim.player import Player
from tallybox_host.words.wordbook import LANGUAGES, words_for

RELEASED = Path(__file__).parents[1] / "released"
RELEASES = sorted(RELEASED.iterdir())
FACTS = ("id", "game", "players", "winners")


@pytest.fixture(params=RELEASES, ids=lambda path: path.name)
def release(request):
    return request.param


def exported(run, *more):
    return sorted(map(facts(*more), run("export", "--format", "json").json()), key=str)


def expected(path, *more):
    return sorted(map(facts(*more), json.loads(path.read_bytes())), key=str)


def facts(*more):
    return lambda game: [game[key] for key in (*FACTS, *more)] + [len(game["moves"])]


def test_the_archive_opens_with_its_edits(release, tmp_path, monkeypatch, run):
    monkeypatch.setenv("TALLYBOX_HOME", str(tmp_path))
    shutil.copy(release / "archive.sqlite", tmp_path)
    assert exported(run, "place") == expected(release / "export.json", "place")


@pytest.mark.parametrize("backup", [path for one in RELEASES for path in one.glob("backup.zip")])
def test_a_backup_imports_with_its_edits(backup, run):
    run("import", str(backup))
    assert exported(run, "place") == expected(backup.with_name("export.json"), "place")


def test_the_logs_import(release, run):
    run("import", str(release / "device"))
    unedited = release / "logs.json"  # where the archive's edits have changed results
    assert exported(run) == expected(unedited if unedited.exists() else release / "export.json")


def test_every_log_resumes_is_told_in_words_and_undoes_to_its_start(release):
    paths = list(release.rglob("*.log"))
    assert len(paths) > 7
    for path in paths:
        log = MemoryLog(path.read_bytes())
        session = resuming.resume(log, games.load, lambda: (1, 0))
        assert not session.damaged
        notes = []
        while session.undo_at:
            notes += session.undo()
            session.game.areas(session.table)
        start = next(found for _, found in record.scan(log) if found[0] == record.CHECKPOINT)
        assert players.state(session) == start[1][record.PIECES]
        for words in (words_for(session.game.id, language) for language in LANGUAGES):
            assert all(map(words.say, notes)) and not words.missing


def test_the_device_keeps_its_game_settings_people_and_own_games(release, tmp_path):
    with CPythonDevice(shutil.copytree(release / "device", tmp_path / "old")) as device:
        player = Player(device)
        if release.name == "3":  # it was switched off in the middle of an attack
            player.expect("Attack on King Arthur | attack | defence | 5 | 2")
            player.press("b")
        player.expect("Medusa | King Arthur | 13 | 18")
        player.press("b")
        player.choose("Redo Harpy -1")
        player.start("magic")
        player.expect("Фёдор")
        player.press("b")
        player.choose("Settings")
        player.expect("Brightness: 2")


def test_a_game_file_of_format_3_plays_on_and_starts_anew(tmp_path):
    with CPythonDevice(shutil.copytree(RELEASED / "3" / "device", tmp_path / "old")) as device:
        player = Player(device)
        player.go_home()
        player.choose("Earlier games")
        player.choose("Crypt")
        player.choose("Resume")
        player.expect("Wolf 1 | Wolf 2 | 10 | 10 | 8 | 8")
        player.start("crypt")
        player.press("a")
        player.choose("Add foes")
        player.expect("Troll")


def test_the_archive_of_format_3_keeps_its_kinds_of_results(tmp_path, monkeypatch, run):
    monkeypatch.setenv("TALLYBOX_HOME", str(tmp_path))
    shutil.copy(RELEASED / "3" / "archive.sqlite", tmp_path)
    kept = ("title", "note", "cooperative", "lowest", "draw", "ignored")
    assert exported(run, *kept) == expected(RELEASED / "3" / "export.json", *kept)


def test_the_archive_of_format_3_knows_the_sheet_that_it_imported(tmp_path, monkeypatch, run):
    monkeypatch.setenv("TALLYBOX_HOME", str(tmp_path))
    shutil.copy(RELEASED / "3" / "archive.sqlite", tmp_path)
    sheet = tmp_path / "club.csv"
    sheet.write_text("Date,Game,Anna,Ben\n2026-03-01,Jaipur,61,74\n")
    assert "0 new" in run("import", str(sheet)).out
    sheet.write_text("Date,Game,Anna,Ben\n2026-03-01,Jaipur,81,74\n")
    assert "changed-2=yes" in run("import", str(sheet), status=1).err
