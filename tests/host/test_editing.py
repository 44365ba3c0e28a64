"""edit, and dates as people type them."""

from datetime import date

import pytest

from support import logs
from tallybox_host.problem import Problem
from tallybox_host.typed.dates import read_date

TODAY = date(2026, 6, 10)  # a Wednesday


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        *[(text, "2026-03-05") for text in ("2026-03-05", "2026/3/5", "20260305", "05.03.2026")],
        *[(text, "2026-03-05") for text in ("5.3.26", "5.03", "5 March", "March 5th, 2026")],
        *[(text, "2026-03-05") for text in ("5 марта 2026 г.", "Thu, 5 Mar 2026", "5-Mar-26")],
        *[(text, "2026-03-25") for text in ("25/3/2026", "3/25/2026", "3/25/26", "25/03/26")],
        ("3/3/2026", "2026-03-03"),
        ("24 dec", "2025-12-24"),
        ("Yesterday", "2026-06-09"),
        ("3 days ago", "2026-06-07"),
        ("friday", "2026-06-05"),
        ("last Wednesday", "2026-06-03"),
        ("вчера в 19:30", "2026-06-09 19:30:00"),
        ("2026-03-05T19:30:15", "2026-03-05 19:30:00"),
        ("5 march 7pm", "2026-03-05 19:00:00"),
        ("2025", "2025-01-01 2025-12-31"),
        ("2024-02", "2024-02-01 2024-02-29"),
        ("май", "2026-05-01 2026-05-31"),
    ],
)
def test_dates_as_people_type_them(typed, meant):
    read = read_date(typed, TODAY)
    assert (
        " ".join(map(str, filter(None, dict.fromkeys([read.first, read.last, read.at])))) == meant
    )


@pytest.mark.parametrize("typed", ["3/5/2026", "03-05-26", "3/5", "3/5/2026 19:00"])
def test_an_ambiguous_date_names_both_readings(typed):
    with pytest.raises(Problem, match="Write 2026-03-05 or 2026-05-03"):
        read_date(typed, TODAY)


@pytest.mark.parametrize(
    "typed", ["soon", "31 Feb 2026", "2026-13-01", "5", "19:30", "", "9" * 30, "0001-01-01"]
)
def test_what_is_no_date_is_refused(typed):
    with pytest.raises(Problem, match="not a date"):
        read_date(typed, TODAY)


def test_edits_outlast_a_sync_and_leave_the_log_alone(archive, run):
    archive.store(logs.duel(finish=False).log.data)
    run(
        "edit", "last", "--date", "5 March 2024", "--players", '"Lee, Jr.", Вера', "--place", "Club"
    )
    run("edit", "last", "--note", "Close!")
    archive.dates.saw_power_up(logs.DEVICE, 7, 500)
    archive.store(logs.duel().log.data)
    game = run("show", "--json").json()
    assert [game[key] for key in ("date", "time", "estimated", "players", "place", "note")] == [
        *["2024-03-05", None, False, ["Lee, Jr.", "Вера"], "Club", "Close!"]
    ]
    assert archive.logs.held(game["id"]) == [logs.duel().log.data]
    run("edit", "last", "--date", "", "--players", "")
    game = run("show", "--json").json()
    assert (game["players"][0], game["note"]) == ("Medusa", "Close!") and game["time"]


def test_a_hidden_game_is_left_out_until_it_is_unhidden(archive, run):
    archive.store(logs.duel(1).log.data)
    archive.store(logs.duel(2, finish=False).log.data)
    run("edit", "last", "--hide")
    archive.store(logs.duel(2).log.data)
    assert run("stats", "--json").json()["plays"] == 1
    assert run("show", "last", "--json").json()["id"] == logs.id_of(1)
    assert [game["id"] for game in run("list", "--hidden", "--json").json()] == [logs.id_of(2)]
    run("edit", "02", "--unhide")
    assert len(run("export", "--format", "json").json()) == 2


def test_merged_spellings_are_one_person_in_later_games_too(archive, run):
    def people():
        return {one["name"]: one["plays"] for one in run("stats", "--json").json()["players"]}

    archive.store(logs.duel(1, ["Anya", "Ben"]).log.data)
    archive.store(logs.duel(2, ["Аня", "Ben"]).log.data)
    run("edit", "--merge", "Аня", "Anya")
    run("edit", "--merge", "Anya", "Anna")
    archive.store(logs.duel(3, ["Anya", "Ben"]).log.data)
    assert people() == {"Anna": 3, "Ben": 3}
    run("edit", "--merge", "Anna", "Anya")
    assert people() == {"Anya": 3, "Ben": 3}
    run("edit", "--merge", "Аня", "Аня")
    assert people() == {"Anya": 2, "Аня": 1, "Ben": 3}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["01"], "Nothing to change"),
        (["--note", "x"], "No game is named"),
        (["01", "--note", "x", "--date", "3/4/2024"], "could be"),
        (["01", "--date", "2024"], "more than one day"),
        (["01", "--date", "2999-01-01"], "has not come yet"),
        (["01", "02", "--players", "A, B"], "has 3 seats"),
        (["01", "ff", "--hide"], "No game has"),
        (["01", "--note", "x" * 3000], "Keep it to"),
        (["01", "--place", "\udcff"], "UTF-8"),
        (["--merge", "Zoe", "Anna"], "Nobody and no game is spelt"),
    ],
)
def test_a_refused_edit_changes_nothing(archive, refused, arguments, cause):
    archive.store(logs.duel().log.data)
    archive.store(logs.start("counters", 3, number=2).log.data)
    before = archive.entries()
    assert cause in refused("edit", *arguments)
    assert archive.entries() == before


def test_show_says_that_a_result_was_corrected(archive, run):
    archive.store(logs.duel(1, ["Anna", "Ben"]).log.data)
    run("edit", "last", "--winner", "Ben")
    assert run("show").out.endswith("Result, as corrected: Ben wins\n")
    run("edit", "last", "--winner", "")
    assert run("show", "--language", "ru").out.endswith("Итог — победа: Anna\n")
