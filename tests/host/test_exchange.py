"""export and import."""

import csv
import json
import zipfile
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import pytest
import zxingcpp
from PIL import Image

from support import logs
from tallybox_engine.cpython.game_folders import SHIPPED
from tallybox_host.archive import open_archive

FORMULA = '=HYPERLINK("x")'


@pytest.fixture
def evening(archive, run):
    """Every game, finished and running, and then a duel with every kind of edit."""
    for seed, game in enumerate(SHIPPED * 2, 1):
        archive.store(logs.random_game(game, seed, 15, finish=seed <= len(SHIPPED)).log.data)
    archive.dates.saw_power_up(logs.DEVICE, 9, 4000)
    archive.store(logs.duel(99, ["Вера", FORMULA], power_up=9).log.data)
    run("edit", "last", "--place", "+Клуб", "--note", 'one, "two"\n@three', "--date", "2024-03-05")


def test_json_has_the_documented_shape(evening, run, valid):
    exported = valid(run("export", "--format", "json").json(), "games")
    assert len(exported) == 2 * len(SHIPPED) + 1
    assert all(len(game["moves"]) == game["move_count"] > 0 for game in exported)
    assert (exported[0]["players"], exported[0]["winners"]) == (["Вера", FORMULA], ["Вера"])
    assert run("export", "--format", "json", "last").json() == [run("show", "--json").json()]


@pytest.mark.parametrize("delimiter", ",;")
def test_csv_opens_as_text_in_a_spreadsheet(evening, archive, run, delimiter):
    archive.store(logs.duel(100).log.data, "12345e678901")
    tables = {}
    for kind in ("csv", "moves-csv"):
        run("export", "--format", kind, "--delimiter", delimiter, "-o", "out.csv")
        assert Path("out.csv").read_bytes().startswith(b"\xef\xbb\xbfid")
        with open("out.csv", encoding="utf-8-sig", newline="") as file:
            tables[kind] = list(csv.DictReader(file, delimiter=delimiter, strict=True))
    first = tables["csv"][0]
    assert [first[key] for key in ("name_1", "name_2", "place", "note", "score_1")] == [
        *["Вера", "'" + FORMULA, "'+Клуб", 'one, "two"\n\'@three', "12"]
    ]
    assert "'12345e678901" in {row["id"] for row in tables["csv"]}
    assert len(tables["moves-csv"]) == sum(int(row["move_count"]) for row in tables["csv"])
    assert not any(row["text"].startswith(tuple("=+-@")) for row in tables["moves-csv"])


def test_bgsplay_refers_rightly_and_keeps_its_uuids(evening, run, valid):
    result = run("export", "--format", "bgsplay")
    exported = valid(result.json(), "bgsplay")
    assert len(exported["plays"]) == len(SHIPPED) + 1 and "left out" in result.err
    by_id = {kind: {one["id"]: one for one in exported[kind]} for kind in ("games", "players")}
    duel = exported["plays"][0]
    assert by_id["games"][duel["gameRefId"]]["bggId"] == 274637
    assert [
        (by_id["players"][one["playerRefId"]]["name"], one["role"], one["winner"])
        for one in duel["playerScores"]
    ] == [("Вера", "Medusa", True), (FORMULA, "King Arthur", False)]
    assert duel["playDate"] == "2024-03-05 12:00:00"
    alone = run("export", "--format", "bgsplay", "02", "--language", "ru").json()
    for kind in ("plays", "games", "players"):
        assert {one["uuid"] for one in alone[kind]} < {one["uuid"] for one in exported[kind]}


def test_the_qr_code_scans_as_the_link(evening, run, refused, valid):
    link = run("export", "--format", "qr").out.strip()
    run("export", "--format", "qr", "last", "-o", "code.png")
    assert zxingcpp.read_barcode(Image.open("code.png").convert("L")).text == link
    play = valid(json.loads(parse_qs(urlsplit(link).query)["data"][0]), "link")
    assert (play["sourcePlayId"], play["location"]) == (logs.id_of(99), "+Клуб")
    assert "not finished" in refused("export", "--format", "qr", "08")
    assert "one game" in refused("export", "--format", "qr", "01", "02")
    run("edit", "last", "--note", "я" * 2000)
    assert "too much" in refused("export", "--format", "qr")


def test_a_bad_place_to_write_is_refused(evening, refused):
    export = ("export", "--format", "json", "-o")
    assert "no folder" in refused(*export, "nowhere/games.json")
    assert "is a folder" in refused(*export, "home")
    assert "not replaced" in refused(*export, "home/archive.sqlite")


@pytest.mark.parametrize("unzipped", (False, True))
def test_the_raw_logs_import_to_an_equal_archive(evening, archive, run, monkeypatch, unzipped):
    duel = logs.duel(50).log.data
    for data in (duel, logs.duel(50, loser="medusa").log.data, duel.replace(b"held", b"hold")):
        archive.store(data)
    archive.store(b"", logs.id_of(51), "inis", logs.DEVICE)
    archive.store(b"x\r\n", logs.id_of(52))
    run("edit", "32-2", "--hide")
    run("edit", "--merge", "Вера", "Vera")
    run("export", "--format", "logs", "-o", "all.zip")
    with zipfile.ZipFile("all.zip") as bundle:
        bundle.extractall("all")
    monkeypatch.setenv("TALLYBOX_HOME", "other")
    run("import", "all" if unzipped else "all.zip")
    assert run("import", "all.zip").out.startswith("0 new, 0 grown")
    with open_archive() as other:
        assert other.entries() == archive.entries()
        assert (other.logs.sums(), other.dates.meetings()) == (
            archive.logs.sums(),
            archive.dates.meetings(),
        )


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.replace("\n", "\r").encode(),
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r\n").encode("utf-16"),
        lambda text: text.encode("utf-16-be"),
        lambda text: f"\n{text}\n\n".encode(),
    ],
)
def test_a_log_as_an_editor_saves_it_is_the_same_log(archive, run, saved):
    data = logs.duel(1, ["Вера", "Ben"]).log.data
    Path("game.txt").write_bytes(saved(data.decode()))
    assert not run("import", "game.txt").err
    assert archive.logs.held(logs.id_of(1)) == [data]


def test_bad_files_are_named_and_spoil_nothing_else(archive, run):
    card = Path("card/games")
    card.mkdir(parents=True)
    files = {
        "1.LOG": logs.duel(1).log.data,
        f"0002.unmatched.{logs.id_of(2)}.901.0badf00d.log": logs.duel(2).log.data[90:],
        "._1.log": b"macOS",
        "empty.log": b"",
        "junk.log": b"\x89PNG",
        "two.log": logs.duel(3).log.data + logs.duel(4).log.data,
        "tallybox.json": b'{"format": 1, "games": [3]}',
    }
    for name, data in files.items():
        (card / name).write_bytes(data)
    Path("torn.zip").write_bytes(b"PK\x03\x04")
    result = run("import", "card", "torn.zip", status=1)
    assert [entry.id for entry in archive.entries() if entry.winners] in (
        [logs.id_of(1), logs.id_of(2)],
        [logs.id_of(2), logs.id_of(1)],
    )
    causes = ["tallybox.json is damaged", "1 damaged record", "empty.log is empty"]
    causes += ["junk.log is not a Tallybox log", "two.log holds several", "not a whole zip"]
    for line, cause in zip(result.err.splitlines(), causes, strict=True):
        assert cause in line


def test_a_backup_in_the_first_format_still_imports(archive, run):
    game = {"id": logs.id_of(1), "game": "unmatched", "device": logs.DEVICE, "files": ["1.log"]}
    game |= {"started": 1_790_000_000, "estimated": False, "edits": {"players": ["Anya", "Ben"]}}
    manifest = {"format": 1, "games": [game], "power_ups": [], "spellings": {"Anya": "Anna"}}
    with zipfile.ZipFile("old.zip", "w") as old:
        old.writestr("1.log", logs.duel().log.data)
        old.writestr("tallybox.json", json.dumps(manifest))
    run("import", "old.zip")
    (entry,) = archive.entries()
    assert (entry.date.timestamp(), entry.winners[0].name) == (1_790_000_000, "Anna")
