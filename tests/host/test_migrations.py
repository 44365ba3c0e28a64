"""Each released archive becomes today's, with all that it held."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tallybox_host.archive import open_archive
from tallybox_host.archive.schema import MIGRATIONS

RELEASED = Path(__file__).parents[1] / "released"
EVERY_KIND = {
    "hidden": False,
    "note": 'a "b" \\ é',
    "scores": [3, None],
    "order": -1,
    "title": "[1]",
}


def dump(file):
    with closing(sqlite3.connect(file)) as db:
        return list(db.iterdump())


@pytest.mark.parametrize("release", "12")
def test_a_released_archive_is_migrated_with_all_that_it_held(release, tmp_path):
    file = shutil.copy(RELEASED / release / "archive.sqlite", tmp_path)
    kept = ["SELECT * FROM logs", "SELECT rowid, id, log, device, number, started FROM games"]
    with closing(sqlite3.connect(file, isolation_level=None)) as old:
        old.execute("UPDATE games SET edits = ? WHERE rowid = 2", [json.dumps(EVERY_KIND)])
        old.execute("UPDATE games SET summary = json_set(summary, '$.moves', -1)")
        old.execute("INSERT INTO spellings VALUES ('Аня', 'Anna')")
        before = [old.execute(query).fetchall() for query in kept]
        edits = {id: json.loads(text) for id, text in old.execute("SELECT id, edits FROM games")}
        spellings = dict(old.execute("SELECT * FROM spellings WHERE spelling != name"))
        power_ups = old.execute("SELECT * FROM power_ups").fetchall()
        exact = dict(old.execute("SELECT id, started FROM games WHERE NOT estimated"))
        backups = old.execute("SELECT documents FROM backups").fetchall() if release > "1" else []
    unmigrated = dump(file)
    with open_archive(tmp_path) as archive:
        assert dump(*tmp_path.glob(f"copies/*-format-{release}.sqlite")) == unmigrated
        assert archive.db.execute("PRAGMA user_version").fetchone() == (len(MIGRATIONS),)
        assert [archive.db.execute(query).fetchall() for query in kept] == before
        assert archive.db.execute("SELECT * FROM meetings").fetchall() == power_ups
        assert archive.db.execute("SELECT documents FROM documents").fetchall() == backups
        now = {id: archive.edits(id) for id in edits}
        assert json.dumps(now, sort_keys=True) == json.dumps(edits, sort_keys=True)
        assert archive.merges().people == spellings
        assert all(game.numbering is not None for game in archive.dates.noted())
        for entry in archive.entries():
            assert entry.moves >= 0
            if entry.id in exact and not edits[entry.id].get("date"):
                assert (entry.date.timestamp(), entry.estimated) == (exact[entry.id], False)
