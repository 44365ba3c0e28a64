"""export -o replaces only a file that holds nothing which the archive lacks."""

import zipfile
from pathlib import Path

import pytest

from support import logs

EXPORT = ("export", "--format", "csv", "-o")


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.csv", "Дата;Название игры;Участники;Победитель\n05.03.2026;Азул;Аня, Боря;Боря\n"),
        ("a.csv", 'Date,Game,Players,Scores,Expansion\n2026-03-05,Azul,"A, B","61, 74",Mosaic\n'),
        ("a.json", "[1]"),
        ("a.html", "<h1>Our club</h1>"),
        ("a.txt", "Bring cake"),
    ],
)
def test_a_users_own_file_stays_even_once_it_is_imported(archive, run, refused, name, text):
    archive.store(logs.duel().log.data)
    Path(name).write_text(text, "utf-8")
    run("import", name, status=int(name != "a.csv"))
    assert "not replaced" in refused(*EXPORT, name) + refused("report", "-o", name)
    assert Path(name).read_text("utf-8") == text


@pytest.mark.parametrize("kind", ["csv", "moves-csv", "json", "bgsplay"])
def test_an_export_of_ours_stays_once_it_is_edited(archive, run, refused, kind):
    archive.store(logs.duel(1, ["Anna", "Ben"]).log.data)
    for _ in range(2):
        run("export", "--format", kind, "-o", "out")
    Path("out").write_bytes(Path("out").read_bytes().replace(b"nmatched", b"nmatchet"))
    assert "not replaced" in refused(*EXPORT, "out")


@pytest.mark.parametrize("kind", ["csv", "moves-csv", "json"])
def test_an_export_that_went_through_a_pipe_is_known_by_what_it_says(archive, run, kind):
    archive.store(logs.duel(1).log.data)
    Path("out").write_bytes(run("export", "--format", kind, "--language", "ru").out.encode())
    archive.store(logs.duel(2).log.data)
    run(*EXPORT, "out")


def test_a_backup_with_something_put_into_it_stays(archive, run, refused):
    archive.store(logs.duel().log.data)
    run("export", "--format", "logs", "-o", "a.zip")
    with zipfile.ZipFile("a.zip", "a") as packed:
        packed.writestr("minutes.txt", "Bring cake")
    assert "not replaced" in refused(*EXPORT, "a.zip")


def test_a_report_replaces_the_one_before(archive, run):
    for number in (1, 2):
        archive.store(logs.duel(number).log.data)
        run("report")
