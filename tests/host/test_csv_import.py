"""import of plays from a spreadsheet."""

import io
import random
from contextlib import suppress
from datetime import datetime, time, timedelta
from pathlib import Path

import openpyxl
import pytest

from support import fuzzing, logs
from tallybox_host.archive import open_archive, playback
from tallybox_host.archive.added_play import log_of
from tallybox_host.archive.summary import summarise
from tallybox_host.cli import import_command
from tallybox_host.import_export.from_file import read_plays
from tallybox_host.import_export.storing import store_plays
from tallybox_host.problem import Problem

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
        ('2026-03-26,Go,"A, B","1, y",', "'y' is not a score"),
        ('2026-03-26,Go,"A, B",,C', "'C' did not play"),
        ('soon,Go,"A, B",,A', "'soon' is not a date"),
        ('2026-03-26,Go,"A, B","1, 2, 3",', "There are 2 players"),
        ("2026-03-26,Go,A,B,1,2,A", "it has more cells"),
        ('2026-03-26,Go,"A, B,,A\n2026-03-27,Go,C,,C', "a quotation mark is never closed"),
    ],
)
def test_a_wrong_row_is_named_and_keeps_the_whole_file_out(archive, run, row, cause):
    Path("a.csv").write_text(LISTS + row, "utf-8")
    problem = run("import", "a.csv", status=1).err.splitlines()[0]
    assert problem.startswith("a.csv line 4: ") and cause in problem
    assert not archive.entries()


def test_a_spoiled_file_is_read_or_refused_and_breaks_no_command(archive, run):
    rng = random.Random(1)
    for _ in range(400):
        data = fuzzing.spoiled(rng, rng.choice(list(FILES.values())))
        with suppress(Problem):
            store_plays(archive, read_plays(data, "a.csv"))
    assert len(run("list", "--json").json()) > 2 and "<article" in run("report", "-o", "-").out


def imported(run, text, *options, status=0, name="a.csv"):
    Path(name).write_text(text.replace("|", "\n"), "utf-8")
    return run("import", name, *options, status=status)


def test_the_reading_is_printed_with_what_it_left_out(archive, run):
    text = "Date,Game,Anna,Ben,Play time,Weight|2026-03-05,Azul,61,74,90,2|,Average,61,74"
    assert imported(run, text, "--dry-run").out.splitlines()[:8] == [
        "a.csv is read as a sheet:",
        "  A  Date       the date",
        "  B  Game       the game",
        "  C  Anna       this person's result",
        "  D  Ben        this person's result",
        "  E  Play time  the length in minutes",
        "Left out: line 3, of totals: Average, 61, 74",
        "Left out: column F, 'Weight': 2",
    ]
    assert not archive.entries()


UNCLEAR = "Date,Anna,Ben,Zest|5 March,61,74,2"


def test_a_question_is_refused_with_the_options_that_settle_it(archive, run):
    options = []
    for advice, answer in (
        ("--column Zest=person or =minutes or =note or =ignore", ["--column", "zest=ignore"]),
        ("--title TITLE", ["--title", "Azul"]),
        ("--answer year=", ["--answer", "year=2025"]),
    ):
        assert advice in imported(run, UNCLEAR, *options, status=1).err and not archive.entries()
        options += answer
    assert "no column 'Fun'" in imported(run, UNCLEAR, "--column", "Fun=note", status=1).err
    imported(run, UNCLEAR, *options)
    assert plays(archive) == [("2025-03-05", "Azul", [("Anna", 2, 61), ("Ben", 1, 74)])]


def test_one_option_says_that_all_the_unknown_columns_are_people(archive, run):
    sheet = "Game,Ace,Bear,Crow|Azul,61,74,80"
    assert "--answer people=yes or --column HEADING=ignore" in imported(run, sheet, status=1).err
    assert "Crow wins" in imported(run, sheet, "--answer", "people=yes").out


def test_a_terminal_is_asked(archive, run, monkeypatch):
    monkeypatch.setattr(import_command, "_can_ask", lambda: True)
    monkeypatch.setattr("sys.stdin", io.StringIO("9\n4\nAzul\n2025\n"))
    assert "What does column D, 'Zest', hold?" in imported(run, UNCLEAR).out
    assert plays(archive) == [("2025-03-05", "Azul", [("Anna", 2, 61), ("Ben", 1, 74)])]


@pytest.mark.parametrize(
    ("sheet", "ones", "count"),
    [
        ("Date,Game,Players,Winner|2026-0{}-05,Azul,A & B,B|,Chess,A & B,B", (3, 4), 4),
        ("Date,Time,Game,Players,Winner|2026-03-05,{}:00,Chess,A & B,B", (12, 20), 2),
        ("Id,Date,Game,Players,Winner|{},2026-03-05,Chess,A & B,B", (7, 8), 2),
        ("No,Date,Game,Players,Winner|{},2026-03-05,Chess,A & B,B", (7, 8), 1),
    ],
)
def test_like_plays_of_two_sheets_are_told_apart_by_day_time_or_id(
    archive, run, sheet, ones, count
):
    for one in ones * 2:
        imported(run, sheet.format(one), name=f"{one}.csv")
    assert len(archive.entries()) == count


def test_what_an_earlier_release_imported_is_not_doubled(archive, run):
    text = "Id,Date,Time,Game,Players,Scores|7,2026-03-05,20:00,Go,A & B,1:2|8,,,Hive,A & B,3:2"
    # As that release worked them out.
    for found, id in zip(
        read_plays(text.replace("|", "\n").encode(), "").plays,
        ("711812983741", "824db5052d4b"),
        strict=True,
    ):
        archive.add(found.play, id, backdated=True)
    assert "0 new, 0 grown, 2 already here" in imported(run, text).out
    assert "2 new" in imported(run, text.replace("03-05", "03-06"), name="b.csv").out


def workbook(**sheets):
    book = openpyxl.Workbook()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save("a.xlsx")


def test_a_workbook_is_read_by_its_cells_types(archive, run):
    rows = [
        ["Our games"],
        [None, "Date", "Time", "Game", "Anna", "Ben", "Length"],
        [None, datetime(2026, 3, 5), time(19, 30), "Azul", 7.125, 8, timedelta(minutes=45)],
    ]
    workbook(Plays=rows, Notes=[["Bring cake"]])
    assert "Left out: the sheet 'Notes'" in run("import", "a.xlsx").out
    assert plays(archive) == [("2026-03-05", "Azul", [("Anna", 2, 7.125), ("Ben", 1, 8)])]
    assert [(one.date.hour, one.seconds) for one in archive.entries()] == [(19, 2700)]
    workbook(Old=rows, New=rows)
    assert "--answer sheet=Old or --answer sheet=New" in run("import", "a.xlsx", status=1).err
    assert "1 already here" in run("import", "a.xlsx", "--answer", "sheet=New").out
    workbook(Plays=[*rows, [None, "2026-03-06", None, "Azul", "=5+4", 8]])
    assert "formula with no value in E4" in run("import", "a.xlsx", status=1).err


ODD = """Date,Time,Game,Player,Score,Won,Team,Role,Lowest,Cooperative,Minutes,Place,Note
2026-03-01,19:30,Tichu,Anna,7.1250,,red,,,,45,Club,"Close, =1"
,,,Ben,-2.5,,red
,,,Guest,1,,blue
,,,Guest,2,,blue
2026-03-02,,Hearts,Anna,1,,,,yes
,,,Ben,9
2026-03-03,,Chess,Anna,,draw,,White
,,,Ben,,draw,,Black
2026-03-04,,Hanabi,Anna,18,no,,,,yes
,,,Ben,18,no
2026-03-05,,Go,Anna
,,,Ben
2026-03-06,,Unknown"""


@pytest.mark.parametrize("how", ["csv", "csv --delimiter ;", "json", "bgsplay"])
def test_each_export_of_ours_comes_back_the_same(archive, run, monkeypatch, how):
    def told(entries):
        return [
            [one.title, one.date, one.timed, one.kind, one.draw, one.undecided, one.order < 0]
            + [one.seconds, one.place, one.note]
            + [(p.name, bool(p.guest), p.rank, p.score, p.team, p.role) for p in one.players]
            for one in entries
        ]

    imported(run, ODD)
    assert [len(one.winners) for one in archive.entries()] == [2, 1, 0, 0, 0, 0]
    run("export", "--format", *how.split(), "-o", "out")
    assert "0 new, 0 grown, 6 already here" in run("import", "out").out
    monkeypatch.setenv("TALLYBOX_HOME", "other")
    run("import", "out")
    with open_archive() as other:
        assert told(other.entries()) == told(archive.entries())


@pytest.mark.parametrize("how", ["csv", "json", "bgsplay"])
def test_a_log_replaces_its_own_export(archive, run, monkeypatch, how):
    for number, names in ((1, ["Anna", "Ben"]), (2, [])):
        archive.store(logs.duel(number, names).log.data)
    run("export", "--format", *how.split(), "-o", "out")
    run("export", "--format", "logs", "-o", "a.zip")
    monkeypatch.setenv("TALLYBOX_HOME", "other")
    run("import", "out")
    assert "0 new, 2 grown" in run("import", "a.zip").out
    with open_archive() as other:
        assert [one.players for one in other.entries()] == [
            one.players for one in archive.entries()
        ]


def test_an_added_play_is_summarised_as_its_log_reads():
    for found in read_plays(ODD.encode(), "").plays:
        made = found.play.playback(logs.id_of(1))
        assert summarise(made) == summarise(playback.read(log_of(made)))


def test_a_preview_goes_by_the_titles_remembered_scoring(archive, run):
    run("add", "Hearts", "--players", "Anna, Ben", "--scores", "9, 4", "--lowest")
    assert "Anna wins" in imported(run, "Game,Anna,Ben|Hearts,10,70", "--dry-run").out


def test_like_plays_that_two_pcs_added_stay_two(archive, run, monkeypatch):
    add = ("add", "Chess", "--players", "A, B", "--winner", "B", "--date", "2026-03-05")
    run(*add)
    run("export", "--format", "logs", "-o", "a.zip")
    monkeypatch.setenv("TALLYBOX_HOME", "other")
    run(*add)
    assert "1 new" in run("import", "a.zip").out


SCORED = "Date,Game,Anna,Ben,Vera|2026-03-12,Azul,61,74,"
UNSCORED = "Date,Time,Id,Game,Players,Winner|2026-03-12,19:00,7,Unmatched,Anna & Ben,Ben"
UNDATED = "Game,Players,Winner|Go,Anna & Ben,Ben"
OTHER = {
    SCORED: "|2026-03-05,Hive,1,0,",
    UNSCORED: "|2026-03-05,,8,Go,A & B,B",
    UNDATED: "|Hive,A,A",
}
SLIPS = [
    *[(SCORED, *slip) for slip in [("61", "81"), ("03-12", "03-13"), ("Azul", "Azul 2")]],
    *[(SCORED, *slip) for slip in [("74,", "74,80"), ("61,74,", ",74,61"), ("12,Azul", "13,Go")]],
    *[(UNSCORED, *slip) for slip in [("03-12", "03-13"), ("19:", "20:"), (",7,", ",9,")]],
    *[(UNSCORED, *slip) for slip in [("Unmatched", "Go"), ("Anna", "Vera"), ("n,Ben", "n,Anna")]],
    *[(UNDATED, *slip) for slip in [("Go", "Chess"), ("n,Ben", "n,Anna"), ("Ben", "Vera")]],
]


def listed(archive):
    return [
        play for play, one in zip(plays(archive), archive.entries(), strict=True) if not one.hidden
    ]


@pytest.mark.parametrize(("sheet", "old", "new"), SLIPS)
@pytest.mark.parametrize("alone", [True, False])
def test_a_corrected_line_is_asked_about_and_not_doubled(archive, run, sheet, old, new, alone):
    """The file is known by its name, or else by its other lines."""
    rest, name = ("", "a.csv") if alone else (OTHER[sheet], "a (1).csv")
    imported(run, sheet + rest)
    before, corrected = listed(archive), sheet.replace(old, new) + rest
    assert "changed-2=yes" in imported(run, corrected, status=1, name=name).err
    assert "1 new" in imported(run, corrected, "--answer", "changed-2=yes", name=name).out
    assert "0 new" in imported(run, corrected, name=name).out
    assert len(listed(archive)) == len(before)
    imported(run, sheet + rest, "--answer", "changed-2=yes", name=name)
    assert listed(archive) == before


def test_a_line_that_is_no_correction_is_added_and_not_asked_about_again(archive, run):
    imported(run, SCORED)
    other = SCORED.replace("61", "81")
    assert "play: 2026-03-12 Azul (Ben 74, Anna 61)?" in imported(run, other, status=1).err
    imported(run, other, "--answer", "changed-2=no")
    assert "1 new" in imported(run, other + "|2026-03-19,Azul,70,50,").out
    assert len(listed(archive)) == 3


def test_a_sheet_that_only_grows_is_not_asked_about(archive, run):
    run("add", "Go", "--players", "A, B", "--winner", "B", "--date", "2026-03-01")
    imported(run, "Date,Game,Players,Winner|2025-03-05,Go,A & B,B", name="2025.csv")
    for days in ("5", "55", "556"):
        rows = "".join(f"|2026-03-0{day},Go,A & B,B" for day in days)
        assert "1 new" in imported(run, "Date,Game,Players,Winner" + rows).out


def test_a_play_that_was_added_edited_or_merged_here_is_still_recognised(archive, run):
    run("add", "Azul", "--players", "Ana, Ben", "--scores", "61, 70", "--date", "2026-03-12")
    run("edit", "--merge", "Ana", "Anna")
    imported(run, SCORED.replace("Anna", "Ana"), status=1)


def test_one_answer_does_for_a_name_that_was_corrected_throughout(archive, run):
    sheet = "Date,Game,Ana,Ben" + "".join(f"|2026-03-0{n},Go,{n},10" for n in range(1, 6))
    imported(run, sheet)
    sheet = sheet.replace("Ana", "Anna")
    assert "correct 5 stored plays" in imported(run, sheet, status=1, name="b.csv").err
    imported(run, sheet, "--answer", "all-changed=yes", name="b.csv")
    assert [seats[0] for _, _, seats in listed(archive)] == [("Anna", 2, n) for n in range(1, 6)]


@pytest.mark.parametrize("how", ["csv", "json", "bgsplay"])
def test_a_result_that_was_corrected_in_a_file_with_ids_is_asked_about(
    archive, run, monkeypatch, how
):
    imported(run, SCORED)
    run("export", "--format", how, "-o", "old")
    run("edit", "last", "--scores", "81, 74")
    run("export", "--format", how, "-o", "new")
    monkeypatch.setenv("TALLYBOX_HOME", "other")
    run("import", "old")
    assert "Azul (Ben 74, Anna 61)" in run("import", "new", status=1).err
    assert "1 already here" in run("import", "new", "--answer", "all-changed=no").out
    assert "1 grown" in run("import", "new", "--answer", "all-changed=yes").out
    for name in ("new", "old"):
        assert "1 already here" in run("import", name).out
    assert [one["winners"] for one in run("list", "--json").json()] == [["Anna"]]
