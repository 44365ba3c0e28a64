"""A damaged archive gives up what can be read, and has copies to go back to."""

import os
import shutil
import sqlite3
import time
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest

from support import logs
from tallybox_host.archive import copies, open_archive

GAMES, PAGE = 30, 4096
RESCUE = ("export", "--format", "logs", "-o", "rescued.zip")


@pytest.fixture
def file(run, monkeypatch):
    """An archive with games, an added play and a note, and a copy from before the last two."""
    monkeypatch.setenv("TALLYBOX_HOME", "club")
    with open_archive() as archive, archive.transaction():
        for number in range(1, GAMES + 1):
            archive.store(logs.duel(number).log.data)
    run("add", "Azul", "--players", "A, B", "--winner", "A", "--note", "kept")
    return Path("club/archive.sqlite")


def spoil(file, page):
    with file.open("r+b") as opened:
        opened.seek(page * PAGE)
        opened.write(b"\xff" * PAGE)


def page_with(file, text):
    return file.read_bytes().index(text) // PAGE


def test_all_but_a_damaged_page_is_rescued_and_the_copy_has_the_rest(file, run):
    run(*RESCUE[:-1], "earlier.zip")
    spoil(file, page_with(file, logs.duel(15).log.data[:90]))
    assert "--format logs" in run("show", logs.id_of(15), status=1).err
    assert "not replaced" in run(*RESCUE[:-1], "earlier.zip", status=1).err
    copy = copies.newest(file)
    assert f"copy {copy} to its place" in run(*RESCUE, status=1).err
    file.unlink()
    assert GAMES - 3 < len(run("import", "rescued.zip", "--json").json()) <= GAMES
    shutil.copy(copy, file)
    run("import", "rescued.zip")
    listed = run("list", "--json").json()
    assert len(listed) == GAMES + 1 and listed[-1]["note"] == "kept"


def test_no_page_of_an_index_or_a_list_costs_a_game(file, run):
    whole = file.read_bytes()
    with closing(sqlite3.connect(file)) as db:
        query = "SELECT rootpage - 1 FROM sqlite_master WHERE name != 'logs'"
        pages = [page for (page,) in db.execute(query)]
    for page in pages:
        file.write_bytes(whole)
        spoil(file, page)
        assert f"Wrote {GAMES + 1} games" in run(*RESCUE, status=1).err
        Path("rescued.zip").unlink()


def age(copy, days):
    os.utime(copy, (time.time() - days * 86400,) * 2)


def test_three_days_are_kept_and_damage_replaces_none(file, run, refused):
    today = copies.newest(file)
    for day in range(1, 7):
        age(shutil.copy(today, today.with_name(f"archive-2026-01-0{day}.sqlite")), 10 - day)
    age(today, 1)
    run("list")
    names = sorted(copy.stem[8:] for copy in today.parent.iterdir())
    assert names == [*(f"2026-01-0{day}" for day in (5, 6)), str(date.today())]
    good = today.read_bytes()
    assert b"Azul" in good
    age(today, 1)
    spoil(file, page_with(file, logs.duel(15).log.data[:90]))
    assert "rescued.zip" in run("list").err and today.read_bytes() == good
    spoil(file, 0)
    assert str(today) in refused("list") and str(today) in refused(*RESCUE)
