"""Teams, draws and the kind of a game, through add, edit, the records and the ratings."""

import io
from pathlib import Path

import pytest

from support import logs, players
from tallybox_engine.result import COOPERATIVE, LOWEST_WINS
from tallybox_engine.table import Tally
from tallybox_host.archive.corrections import TITLE
from tallybox_host.editing.adding import TypedPlay, add_play, new_names
from tallybox_host.editing.correcting import Correction, correct, corrected_fields, take_back
from tallybox_host.import_export.new_play import new_play
from tallybox_host.problem import Problem
from tallybox_host.report.narration import Narrator
from tallybox_host.report.ratings import standings
from tallybox_host.typed.results import read_score


def add(run, names, *options, title="Azul"):
    run("add", title, "--players", ", ".join(names), *options)


def ranks(archive):
    return archive.find("last").result.ranks


def ratings(archive):
    return {one.name: round(one.rating) for one in standings(archive.entries())}


def stats(run):
    return run("stats", "--json").json()


def counters(*values, names="ABCD", number=1):
    session = logs.start("counters", len(values), "score", names=names, number=number)
    for tally, value in zip(session.table.all(Tally), values, strict=True):
        players.set_counter(session, tally, "value", value)
    return session


def stored(archive, *play, **more):
    play = new_play(*play, **more)
    return archive.add(play, play.id(len(archive.entries()))).entry


@pytest.mark.parametrize(
    ("options", "meant"),
    [
        (["--scores", "30, 30, 20, 10", "--winner", "B"], [2, 1, 3, 4]),
        (["--scores", "30, 30, 20, 10"], [1, 1, 3, 4]),
        (["--winner", "A", "--winner", "B"], [1, 1, 2, 2]),
        (["--teams", "x, y, X, y", "--winner", "B"], [2, 1, 2, 1]),
        (["--teams", "x, x, y, y", "--scores", "10, 5, 8, 8"], [2, 2, 1, 1]),
        (["--teams", "x, x, x, -", "--scores", "7, 7, 7, 9"], [2, 2, 2, 1]),
        (["--ranks", "3, 1, 2, ?"], [3, 1, 2, 0]),
        (["--winner", "draw"], [1, 1, 1, 1]),
        (["--winner", "draw", "--scores", "30, 30, 20, 10"], [1, 1, 3, 4]),
    ],
)
def test_edit_gives_the_places_that_add_does(archive, run, options, meant):
    add(run, "ABCD", *options)
    assert ranks(archive) == meant
    add(run, "ABCD", "--scores", "0, 0, 0, 0")
    run("edit", "last", *options)
    assert ranks(archive) == meant


def test_a_corrected_team_game_keeps_its_teams(archive, run):
    session = logs.start("unmatched", "teams4", names="ABCD")
    players.play(session, "end", 1)
    assert archive.store(session.log.data).entry.result.ranks == [1, 2, 1, 2]
    for named in (["B"], ["B", "D"]):
        run("edit", "last", *(part for name in named for part in ("--winner", name)))
        assert ranks(archive) == [2, 1, 2, 1]
    assert {"".join(pair["names"]) for pair in stats(run)["head_to_head"]} == {
        *("BA", "BC", "DA", "DC")
    }


def test_one_winner_can_be_taken_out_of_a_named_team(archive, run):
    add(run, "ABCD", "--winner", "A, B")
    run("edit", "last", "--winner", "A")
    assert [player.name for player in archive.find("last").winners] == ["A"]


def test_a_corrected_winner_puts_the_old_one_back_where_their_score_is(archive, run):
    add(run, "ABC", "--scores", "30, 20, 10", "--winner", "C")
    run("edit", "last", "--winner", "B")
    assert ranks(archive) == [2, 1, 3]


def test_a_corrected_winner_leaves_an_order_that_scores_do_not_give(archive, run):
    add(run, "ABCD", "--scores", "9, 0, -5, 3", "--ranks", "1, 4, 3, 2")
    run("edit", "last", "--winner", "D")
    assert ranks(archive) == [2, 4, 3, 1]


def test_new_scores_leave_a_broken_tie_only_while_it_is_one(archive, run):
    add(run, "ABC", "--scores", "9, 9, 1", "--winner", "B")
    for scores, meant in (("8, 8, 2", [2, 1, 3]), ("10, 9, 1", [1, 2, 3])):
        run("edit", "last", "--scores", scores)
        assert ranks(archive) == meant


def test_five_a_side_are_rated_as_two_teams(archive, run):
    add(run, "ABCDEFGHIJ", "--winner", "A, B, C, D, E")
    assert ratings(archive) == dict.fromkeys("ABCDE", 1015) | dict.fromkeys("FGHIJ", 985)


def test_the_larger_team_is_no_favourite(archive, run):
    add(run, "ABCD", "--teams", "x, x, x, y", "--winner", "A")
    assert ratings(archive) == dict.fromkeys("ABC", 1019) | {"D": 981}


def test_whoever_has_no_rank_is_rated_last(archive, run):
    add(run, "ABC", "--ranks", "?, 1, 2")
    assert ratings(archive) == {"B": 1044, "C": 1000, "A": 956}


def test_two_seats_with_one_name_are_rated_as_strangers(archive):
    session = counters(3, 2, 1, names=["A", "B", "A"])
    players.play(session, "end")
    archive.store(session.log.data)
    assert ratings(archive) == {"B": 1000}


def test_a_draw_is_rated_and_is_no_win(archive, run):
    add(run, "AB", "--winner", "A")
    session = counters(5, 3, names="AC")
    players.play(session, "end", "draw")
    entry = archive.store(session.log.data).entry
    assert (entry.competitive, entry.winners, Narrator(entry).result()) == (True, [], "a draw")
    assert ratings(archive) == {"A": 1021, "C": 1001, "B": 978}
    assert {one["name"]: one["wins"] for one in stats(run)["players"]} == {"A": 1, "B": 0, "C": 0}


@pytest.mark.parametrize(
    ("added", "edit", "kind", "told"),
    [
        ("A", ["--winner", "nobody"], "competitive", "no winner"),
        ("A", ["--winner", "everybody"], "competitive", "A, B win"),
        ("nobody", ["--winner", "A", "--winner", "B"], "cooperative", "won together"),
        ("everybody", ["--winner", "nobody"], "cooperative", "lost together"),
        ("everybody", ["--scores", "3, 4"], "cooperative", "won together"),
        ("A", ["--winner", "nobody", "--kind", "cooperative"], "cooperative", "lost together"),
        ("everybody", ["--winner", "draw", "--kind", "competitive"], "competitive", "a draw"),
    ],
)
def test_only_its_option_changes_the_kind(archive, run, added, edit, kind, told):
    add(run, "AB", "--winner", added)
    run("edit", "last", *edit)
    entry = archive.find("last")
    assert (entry.kind, Narrator(entry).result()) == (kind, told)


@pytest.mark.parametrize(
    ("added", "edits", "meant"),
    [
        (["--winner", "B"], {"winners": [1, 3]}, [1, 3, 1, 4]),
        (["--winner", "everybody"], {"winners": [2]}, [2, 1, 2, 2]),
        (["--winner", "B", "--scores", "5, 1, 7, 9"], {"scores": [3, 1, 4, 0]}, [3, 2, 4, 1]),
        (["--winner", "B", "--scores", "9, 9, 1, 1"], {"scores": [9, 2, 1, 3]}, [2, 1, 4, 3]),
    ],
)
def test_a_correction_that_format_2_stored_keeps_its_places(archive, run, added, edits, meant):
    add(run, "ABCD", *added)
    archive.edit(archive.find("last").id, edits)
    assert ranks(archive) == meant and archive.find("last").competitive


def test_a_correction_that_format_2_stored_keeps_the_kind_that_it_gave(archive, run):
    add(run, "AB", "--winner", "A")
    archive.edit(archive.find("last").id, {"winners": "nobody"})
    assert archive.find("last").cooperative
    run("edit", "last", "--winner", "everybody")
    assert Narrator(archive.find("last")).result() == "won together"


@pytest.mark.parametrize(("scores", "winner"), [("25, 25", "B"), ("25, 3", "B")])
def test_a_named_winner_leaves_the_scores_in_the_records(run, scores, winner):
    add(run, "AB", "--scores", "7, 5")
    add(run, "AB", "--scores", scores)
    run("edit", "last", "--winner", winner)
    assert stats(run)["games"][0]["best"]["score"] == 25


def test_a_tie_broken_on_the_device_leaves_the_scores_in_the_records(archive, run):
    for number, (values, answer) in enumerate([((7, 5), "most-score"), ((25, 25), "2")], 1):
        session = counters(*values, number=number)
        players.play(session, "end", answer)
        archive.store(session.log.data)
    assert stats(run)["games"][0]["best"]["score"] == 25


def test_a_title_remembers_how_it_is_scored(archive, run):
    add(run, "AB", "--scores", "5, 9", "--lowest", title="Hearts")
    add(run, "AB", "--winner", "A", title="Hearts")
    for title, options, meant in (
        ("hearts", [], [1, 2]),
        ("Azul", [], [2, 1]),
        ("Hearts", ["--highest"], [2, 1]),
        ("Hearts", [], [2, 1]),
    ):
        add(run, "AB", "--scores", "5, 9", *options, title=title)
        assert ranks(archive) == meant


def test_a_title_remembers_that_all_win_together(archive, run):
    add(run, "AB", "--winner", "nobody", title="Hanabi")
    for options in (["--winner", "A, B"], ["--scores", "21, 21"]):
        add(run, "AB", *options, title="Hanabi")
    assert [entry.cooperative for entry in archive.entries()] == [True] * 3


def test_a_corrected_card_says_so(archive, run):
    archive.store(logs.duel(1, ["Anna", "Ben"]).log.data)
    assert "corrected" not in run("report", "-o", "-").out.partition("</style>")[2]
    run("edit", "last", "--winner", "Ben")
    page = run("report", "-o", "-").out
    assert page.index("The result was corrected") < page.index("<figure")


@pytest.mark.parametrize("released", [False, True])
def test_playing_on_sets_a_correction_aside_and_says_so(archive, run, released):
    session = counters(5, 3, 1)
    players.play(session, "end")
    entry = archive.store(session.log.data).entry
    if released:
        archive.edit(entry.id, {"winners": [2]})
    else:
        run("edit", "last", "--winner", "B")
    session.undo()
    session.redo()
    assert archive.store(session.log.data).entry.result.winners == [2]
    session.undo()
    players.set_counter(session, session.table.all(Tally)[2], "value", 9)
    players.play(session, "end")
    entry = archive.store(session.log.data).entry
    assert entry.result.winners == [3] and "set aside" in Narrator(entry).headline()
    assert "set aside" in run("show").out and "set aside" in run("report", "-o", "-").out
    run("edit", "last", "--lowest")
    assert ranks(archive) == [2, 1, 3] and "set aside" not in run("show").out


def test_the_book_takes_what_real_plays_have(archive, run, valid):
    stored(archive, "No players", [], [])
    stored(archive, "No result", ["A", "B"], [None, None])
    stored(archive, "Decimals", ["C", "D", "E"], [7.125, 8, None])
    stored(archive, "Guests", ["Anon", "F", "Anon"], [3, 2, 1], guests=[1, 3])
    stored(archive, "T" * 70, [f"Игрок {n}" * 3 for n in range(11)], list(range(11)))
    stored(archive, "Traitor", ["G", "H"], [None, None], [1], kind=COOPERATIVE)
    left_out = new_play("Left out", ["I", "J"], [1, 2])
    left_out.ignored, left_out.source = True, "uuid"
    archive.add(left_out, left_out.id(0))
    games = {one["title"]: one for one in valid(run("export", "--format", "json").json(), "games")}
    assert len(games) == 7 and {game["state"] for game in games.values()} == {"finished"}
    assert [seat["score"] for seat in games["Decimals"]["seats"]] == [7.125, 8, None]
    assert (games["Guests"]["winners"], games["Traitor"]["winners"]) == (["Anon"], ["G"])
    found = valid(stats(run), "stats")
    people = {one["name"] for one in found["players"] + found["standings"]}
    assert found["plays"] == 6 and {name for name in people if len(name) < 5} == set("CDEF")
    assert "no result" in run("list").out and "7.125" in run("report", "-o", "-").out
    for entry in archive.entries():
        assert entry.title in run("show", entry.id).out


@pytest.mark.parametrize(
    ("typed", "decimal", "meant"),
    [
        *[("15+5-10", "", 10), ("6.+8", "", 14), ("0.1 + 0.2", "", 0.3), ("-7,5", "", -7.5)],
        *[("7.125", ".", 7.125), ("7.125", ",", 7125), ("7,125", ",", 7.125), ("0.125", "", 0.125)],
        *[("1 200,5", "", 1200.5), ("1.200.000", "", 1200000), ("61.0", "", 61)],
    ],
)
def test_scores_as_people_write_them(typed, decimal, meant):
    assert repr(read_score(typed, decimal)) == repr(meant)


@pytest.mark.parametrize("typed", ["7.125", "49-46", "5+", "+", "1e5", "nan", "9" * 10, "1.2.3"])
def test_what_is_no_certain_score_is_refused(typed):
    with pytest.raises(Problem):
        read_score(typed)


@pytest.mark.parametrize(
    ("field", "wrong"),
    [
        *[("title", "x" * 101), ("players", "A, a"), ("scores", "1"), ("winners", ["Z"])],
        *[("ranks", "2, 3"), ("teams", "x"), ("date", "soon"), ("note", "x" * 3000)],
    ],
)
def test_a_problem_names_its_field(archive, field, wrong):
    right = {"title": "Azul", "players": "A, B", "scores": "1, 2"}
    entry = add_play(archive, TypedPlay(**right))
    for attempt in (
        lambda: add_play(archive, TypedPlay(**right | {field: wrong})),
        lambda: correct(archive, [entry], Correction(**{field: wrong})),
    ):
        with pytest.raises(Problem) as raised:
            attempt()
        assert raised.value.field == field
    assert archive.entries() == [entry]


def test_a_play_is_added_once_under_one_id_and_its_corrections_can_be_taken_back(archive):
    typed = TypedPlay("Azul", "Anna, Ben", "1, 2", place="Club")
    entry, _ = (add_play(archive, typed, "0123456789ab") for _ in range(2))
    assert new_names([entry], ["anna", "Ana", "Zoe"]) == {"Ana": "Anna", "Zoe": ""}
    correct(archive, [entry], Correction(order=LOWEST_WINS, title="Hearts", hidden=True))
    assert corrected_fields(archive, entry) == ["order", "title", "hidden"]
    assert [take_back(archive, entry)] == [entry] == archive.entries()


def test_naming_every_player_of_a_cooperative_preset_is_a_win_together(archive, run):
    add(run, "AB", "--winner", "A, B", title="pandemic")
    assert archive.find("last").cooperative


def test_a_merged_title_is_scored_as_the_one_that_it_reads_as(archive, run):
    add(run, "AB", "--scores", "5, 9", "--lowest", title="Hearts")
    archive.merges().merge(TITLE, "Червы", "Hearts")
    add(run, "AB", "--scores", "5, 9", title="Червы")
    assert ranks(archive) == [1, 2]


def test_filters_pick_the_games_to_edit_and_several_are_shown_first(archive, run, refused):
    for title, place in (("Hearts", "Club"), ("Hearts", "Home"), ("Azul", "Club")):
        add(run, "AB", "--scores", "5, 9", "--place", place, title=title)
    before = archive.entries()
    shown = run("edit", "--game", "hearts", "--lowest", status=1)
    assert [(line[0], "A wins" in line) for line in shown.out.splitlines()] == [
        *[("-", False), ("+", True)] * 2
    ]
    assert "--yes" in shown.err and archive.entries() == before
    run("edit", "--game", "hearts", "--lowest", "--yes")
    run("edit", "--game", "azul", "--at", "club", "--place", "Pub")
    assert sorted((one.title, one.place, one.result.winners) for one in archive.entries()) == [
        *[("Azul", "Pub", [2]), ("Hearts", "Club", [1]), ("Hearts", "Home", [1])]
    ]
    assert "No game matches" in refused("edit", "--player", "A", "--unhide")


@pytest.mark.parametrize(("answer", "hidden"), [("y", True), ("n", False)])
def test_a_terminal_is_asked_before_several_games_change(archive, run, monkeypatch, answer, hidden):
    for _ in range(2):
        add(run, "AB", "--winner", "A")
    monkeypatch.setattr("sys.stdin", io.StringIO(answer + "\n"))
    monkeypatch.setattr("sys.stdin.isatty", lambda: True)
    run("edit", "--player", "A", "--hide", status=0 if hidden else 1)
    assert [entry.hidden for entry in archive.entries()] == [hidden] * 2


def test_an_imported_play_is_scored_as_its_title_was_and_comes_in_once(archive, run):
    add(run, "AB", "--scores", "1, 2", "--lowest", "--date", "2025-01-01", title="Hearts")
    Path("plays.csv").write_text("Date,Game,Anna,Ben\n2026-03-05,Hearts,5,9\n")
    for _ in range(2):
        run("import", "plays.csv")
    assert [entry.result.ranks for entry in archive.entries()] == [[1, 2]] * 2
