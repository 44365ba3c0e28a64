"""add, and edit's corrections of a result."""

from datetime import date

import pytest

from support import logs


def result(run, id="last"):
    game = run("show", id, "--json").json()
    return [(seat["rank"], seat["score"]) for seat in game["seats"]]


@pytest.mark.parametrize(
    ("options", "meant"),
    [
        (["--scores", "61, 74, -3"], [(2, 61), (1, 74), (3, -3)]),
        (["--scores", "74 74 61"], [(1, 74), (1, 74), (3, 61)]),
        (["--scores", "61,74,0", "--lowest"], [(2, 61), (3, 74), (1, 0)]),
        (["--scores", "1,200, 900, ?"], [(1, 1200), (2, 900), (3, None)]),
        (["--scores", "7, 7, 9", "--winner", "ben"], [(3, 7), (1, 7), (2, 9)]),
        (["--scores", "9, 5, 7", "--winner", "Ben"], [(2, 9), (1, 5), (3, 7)]),
        (["--winner", "Anna", "--winner", "Вера"], [(1, None), (2, None), (1, None)]),
        (["--winner", "Anna, Ben"], [(1, None), (1, None), (2, None)]),
        (["--winner", "nobody"], [(None, None)] * 3),
    ],
)
def test_add_ranks_the_players(run, options, meant):
    run("add", "Azul", "--players", "Anna, Ben, Вера", *options)
    assert result(run) == meant


def test_an_added_play_is_a_game_like_any_other(archive, run, valid):
    archive.store(logs.duel(1, ["Anna", "Ben"]).log.data)
    run("add", "unmatched", "--players", "anna, Ben", "--winner", "Ben", "--date", "5 March 2024")
    game = run("show", "--json").json()
    assert [game[key] for key in ("game", "title", "date", "time", "players", "winners")] == [
        *["unmatched", "Unmatched", "2024-03-05", None, ["Anna", "Ben"], ["Ben"]]
    ]
    (duels,) = valid(run("stats", "--json").json(), "stats")["games"]
    assert (duels["plays"], duels["seconds"]["plays"]) == (2, 1) and duels["seconds"]["shortest"]
    assert {figure["plays"] for one in duels["players"] for figure in one["figures"].values()} == {
        1
    }
    assert "0:00:00" not in run("show").out + run("stats").out + run("report", "-o", "-").out
    valid(run("export", "--format", "bgsplay").json(), "bgsplay")


def test_the_same_result_can_be_added_twice_and_is_dated_today(run):
    for _ in range(2):
        run("add", "7", "Wonders", "--players", "A, B", "--scores", "1, 2", "--minutes", 30)
    assert [
        (one["title"], one["date"], one["seconds"]) for one in run("list", "--json").json()
    ] == [("7 Wonders", str(date.today()), 1800)] * 2


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ([], "Nothing says who won"),
        (["--scores", "61"], "There are 2 players"),
        (["--scores", "61, lots"], "'lots' is not a score"),
        (["--scores", "7.125, 3"], "thousands or a fraction"),
        (["--winner", "Zoe"], "'Zoe' did not play"),
        (["--scores", "1, 2", "--players", "A, a"], "plays twice"),
        (["--winner", "A", "--date", "2999-01-01"], "has not come yet"),
    ],
)
def test_a_refused_add_adds_nothing(archive, refused, options, cause):
    assert cause in refused("add", "Azul", "--players", "A, B", *options)
    assert not archive.entries()


def test_new_scores_choose_the_winner_as_the_old_ones_did(run):
    run("add", "Hearts", "--players", "A, B, C", "--scores", "5, 9, 7", "--lowest")
    run("edit", "last", "--scores", "8, 2, 7")
    assert result(run) == [(3, 8), (1, 2), (2, 7)]
    run("edit", "last", "--winner", "C")
    assert result(run) == [(3, 8), (2, 2), (1, 7)]
    run("edit", "last", "--winner", "", "--highest")
    assert result(run) == [(1, 8), (3, 2), (2, 7)]
    run("edit", "last", "--scores", "")
    assert result(run) == [(1, 5), (3, 9), (2, 7)]


def test_scores_leave_a_winner_whom_they_did_not_decide(run):
    run("add", "Dune", "--players", "A, B", "--winner", "A")
    run("edit", "last", "--scores", "3, 9")
    assert result(run) == [(1, 3), (2, 9)]


def test_a_winner_goes_by_name_hero_or_seat_and_ends_a_running_game(archive, run, refused):
    archive.store(logs.duel(1, ["Anna", ""], finish=False).log.data)
    for winner, ranks in (("king arthur", [2, 1]), ("Medusa", [1, 2]), ("2", [2, 1])):
        run("edit", "last", "--winner", winner)
        assert result(run) == [(rank, None) for rank in ranks]
    assert run("stats", "--json").json()["plays"] == 1
    assert "Anna, King Arthur" in refused("edit", "last", "--winner", "Zoe")


@pytest.mark.parametrize("kind", ("logs", "csv"))
def test_corrections_outlast_an_export_its_import_and_a_sync(archive, run, monkeypatch, kind):
    archive.store(logs.duel(1, ["Anna", "Ben"]).log.data)
    run("edit", "01", "--winner", "Ben", "--scores", "3, 4", "--title", "Cobble & Fog")
    run("add", "Pandemic", "--players", "Anna, Ben", "--winner", "everybody", "--note", "=1")
    run("export", "--format", kind, "-o", "out")
    before = run("list", "--json").json()
    monkeypatch.setenv("TALLYBOX_HOME", "other")
    run("import", "out")
    with open("game.log", "wb") as file:
        file.write(logs.duel(1, ["Anna", "Ben"]).log.data)
    run("import", "game.log")
    assert run("import", "out").out == "0 new, 0 grown, 2 already here.\n"
    assert sorted(run("list", "--json").json(), key=str) == sorted(before, key=str)


def test_a_new_title_moves_a_game_to_that_titles_statistics(archive, run):
    archive.store(logs.duel(1).log.data)
    run("edit", "01", "--title", "azul")
    run("add", "Azul", "--players", "A, B", "--scores", "1, 2")
    assert [game["plays"] for game in run("stats", "--json").json()["games"]] == [2]
    assert len(run("list", "--game", "AZUL", "--json").json()) == 2
    assert not run("list", "--game", "unmatched").out
