"""import of plays from a spreadsheet."""

import random
import time
from pathlib import Path

import pytest

from support import fuzzing, logs
from tallybox_host.archive import Receipt
from tallybox_host.import_export.import_files import import_path

PLAYS = [
    ("2026-03-05", "Азул", [("Анна", 2, 61), ("Борис", 1, 1074)]),
    ("2026-03-25", "Червы", [("Анна", 1, -4), ("Борис", 2, 102)]),
]
LISTS = """Date,Game,Players,Scores,Winner
2026-03-05,Азул,"Анна, Борис","61, 1074",
2026-03-25,Червы,"Анна, Борис","-4, 102",Анна
"""
FILES = {
    "lists": LISTS.encode(),
    "Excel in Russian": (
        "Дата;Игра;Игроки;Очки;Победитель\r\n05.03.2026;Азул;Анна, Борис;61, 1 074;\r\n"
        "25.03.2026;Червы;Анна, Борис;\u20134, 102;анна\r\n;;;;\r\n"
    ).encode("cp1251"),
    "Unicode text": (
        "Game\tPlayer 1\tScore 1\tPlayer 2\tScore 2\tWinner\tDate\r"
        "Азул\tАнна\t61.0\tБорис\t1,074\t\t3/5/2026 0:00\r"
        "Червы\tАнна\t(4)\tБорис\t102\tАнна\t3/25/26"
    ).encode("utf-16"),
    "a column for each person": (
        "sep=;\nOur games\n\nNo;DATE;GAME;Анна;Вера;Борис;Winner\nMarch\n"
        "1;46086;Азул;6.1E+01;-;1074\n"
        "2;46106;Червы;-4;;102;Анна\nTotal;;;57;;1176\n"
    ).encode("utf-8-sig"),
    "a row for each player": (
        "Date,Game,Player,Points,Place\n5 March 2026,Азул,Анна,61,2\n,,Борис,1074,1\n"
        "25/03/2026,Червы,Анна,-4,1\n25/03/2026,Червы,Борис,102,2\n"
    ).encode(),
}


def plays(archive):
    return [
        (str(one.date.date()), one.title, [(p.name, p.rank, p.score) for p in one.players])
        for one in archive.entries()
    ]


@pytest.mark.parametrize("form", FILES)
def test_every_form_gives_the_same_plays_once(archive, run, form):
    Path("plays.csv").write_bytes(FILES[form])
    assert run("import", "plays.csv").out.endswith("2 new, 0 grown, 0 already here.\n")
    Path("plays.csv").write_text(LISTS, "utf-8")
    assert run("import", "plays.csv").out == "0 new, 0 grown, 2 already here.\n"
    assert plays(archive) == PLAYS


def test_accents_in_excels_western_code_page(archive, run):
    Path("a.csv").write_bytes('Game,Players,Winner\nCafé,"Zoë, Jürgen",Zoë\n'.encode("cp1252"))
    run("import", "a.csv")
    assert plays(archive)[0][1:] == ("Café", [("Zoë", 1, None), ("Jürgen", 2, None)])


def test_equal_rows_are_two_plays_and_a_longer_file_adds_only_its_news(archive, run):
    row = '2026-03-05,Chess,"A, B",A\n'
    for count in (2, 3):
        Path("a.csv").write_text("Date,Game,Players,Winner\n" + row * count)
        run("import", "a.csv")
        assert len(archive.entries()) == count


def test_old_plays_do_not_become_the_last_game(archive, run):
    archive.store(logs.duel().log.data)
    Path("a.csv").write_text(LISTS, "utf-8")
    run("import", "a.csv")
    assert archive.find("last").id == logs.id_of(1)


def test_a_date_that_reads_two_ways_needs_an_option(archive, run):
    Path("a.csv").write_text('Date,Game,Players,Winner\n3/5/2026,Chess,"A, B",A\n')
    assert "--day-first or --month-first" in run("import", "a.csv", status=1).err
    run("import", "a.csv", "--day-first")
    assert [play[0] for play in plays(archive)] == ["2026-05-03"]


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ('2026-03-26,Go,"A, B","1, x",', "'x' is not a score"),
        ('2026-03-26,Go,"A, B",,C', "'C' did not play"),
        ('soon,Go,"A, B",,A', "'soon' is not a date"),
        ('2026-03-26,,"A, B",,A', "The game has no title"),
        ("2026-03-26,Go,A,B,1,2,A", "it has more cells"),
        ('2026-03-26,Go,"A, B,,A\n2026-03-27,Go,C,,C', "a quotation mark is never closed"),
    ],
)
def test_a_wrong_row_is_named_and_keeps_the_whole_file_out(archive, run, row, cause):
    Path("a.csv").write_text(LISTS + row, "utf-8")
    problem = run("import", "a.csv", status=1).err.splitlines()[0]
    assert problem.startswith("a.csv line 4: ") and cause in problem
    assert not archive.entries()


HEADER = logs.duel().log.data.split(b"\n")[0] + b"\n"


@pytest.mark.parametrize(
    ("start", "line", "times"),
    [
        (b"", b"\r", 300_000),
        (HEADER, b"x\n", 15_000_000),
        (HEADER, b"\n", 30_000_000),
        (HEADER, b"m[1]*00000000\r\n", 2_000_000),
        (b"Game,Players,Winner\n", b"a,b,b\n", 5_000_000),
    ],
    ids=range(5),
)
def test_a_huge_file_of_nothing_is_refused_quickly(archive, run, start, line, times):
    Path("big").write_bytes(start + line * times + b"x")
    began = time.process_time()
    assert len(run("import", "big", status=1).err.splitlines()) == 1
    assert time.process_time() - began < 2 and not archive.entries()
    Path("big").unlink()


def test_a_spoiled_file_is_read_or_refused_and_breaks_no_command(archive, run):
    rng = random.Random(1)
    for _ in range(400):
        Path("a.csv").write_bytes(fuzzing.spoiled(rng, rng.choice(list(FILES.values()))))
        outcomes = [outcome for _, outcome in import_path(archive, Path("a.csv"))]
        assert len({type(outcome) is Receipt for outcome in outcomes}) == 1  # all of it, or none
    assert len(run("list", "--json").json()) > 2 and "<article" in run("report", "-o", "-").out
