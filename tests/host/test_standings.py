"""Ratings, records and what the report makes of them."""

import re
from pathlib import Path

from support import logs, players


def add(run, names, *options, title="Azul"):
    run("add", title, "--players", ", ".join(names), *options)


def ratings(run, *options):
    return {
        one["name"]: one["rating"] for one in run("stats", "--json", *options).json()["standings"]
    }


def test_a_win_counts_for_more_against_more_players_and_a_tie_is_shared(run):
    add(run, "AB", "--winner", "A")
    add(run, "CDEF", "--winner", "C")
    add(run, "GHI", "--scores", "5, 5, 1")
    assert ratings(run) == {"A": 1022, "B": 978, "C": 1066, "G": 1022, "H": 1022, "I": 956} | (
        dict.fromkeys("DEF", 978)
    )


def test_a_draw_with_a_stronger_player_gains_and_a_period_starts_afresh(run):
    add(run, "AB", "--winner", "A", "--date", "2024-01-01")
    add(run, "AC", "--scores", "3, 3", "--date", "2025-01-01")
    assert ratings(run) == {"A": 1021, "C": 1001, "B": 978}
    assert ratings(run, "--since", "2025") == {"A": 1000, "C": 1000}


def test_one_big_win_does_not_top_the_standings(run):
    for winner in "AABAB":
        add(run, "AB", "--winner", winner)
    add(run, "ZABCDE", "--winner", "Z")
    first, second, third, *_ = run("stats", "--json").json()["standings"]
    assert (first["place"], second["place"]) == (1, 2)
    assert (third["name"], third["place"], third["provisional"]) == ("Z", None, True)
    assert (
        third["rating"] > first["rating"]
        and "100%" not in run("report", "-o", "-").out.partition("</style>")[2]
    )


def test_cooperative_and_solo_results_stay_apart(run, valid):
    add(run, "AB", "--winner", "everybody", title="Pandemic")
    add(run, "AB", "--winner", "nobody", title="Pandemic")
    add(run, "A", "--scores", "40")
    add(run, "AB", "--scores", "3, 3")
    stats = valid(run("stats", "--json").json(), "stats")
    assert [(one["plays"], one["wins"]) for one in stats["players"]] == [(1, 1)] * 2
    assert [(one["plays"], one["wins"]) for one in stats["cooperative"]] == [(3, 2), (2, 1)]
    assert [one["games"] for one in stats["standings"]] == [1, 1]
    assert stats["head_to_head"] == [{"names": ["A", "B"], "plays": 1, "ahead": [0, 0]}]


def test_the_best_score_is_the_lowest_where_that_wins(run):
    add(run, "AB", "--scores", "30, 90", "--lowest")
    add(run, "AB", "--scores", "70, 12", "--lowest")
    add(run, "AB", "--winner", "A")
    (game,) = run("stats", "--json").json()["games"]
    assert (game["best"]["score"], game["best"]["names"]) == (12, ["B"])
    assert [one["best"] for one in game["players"]] == [30, 12]


def test_the_report_opens_on_the_standings_and_leaves_out_games_with_no_moves(archive, run):
    add(run, "AB", "--scores", "61, 74")
    archive.store(logs.start("counters").log.data)
    page = run("report", "-o", "-").out
    assert re.findall("<h2>(.*)</h2>", page)[:3] == ["Standings", "Latest evening", "Head-to-head"]
    assert page.count("<article") == 1 and "Counters" not in page


def test_a_game_entered_only_at_its_end_has_no_figures_of_0(archive):
    session = logs.start("unmatched")
    players.play(session, "end")
    entry = archive.store(session.log.data).entry
    assert entry.winners and not any(player.figures for player in entry.players)


def test_a_chart_follows_the_score_even_if_the_table_screen_hid_it(archive, run):
    released = Path(__file__).parents[1] / "released" / "1" / "device"
    run("import", next(released.rglob("*tenno*.log")))
    assert re.findall(r"<i>0 → (\d+)</i>", run("report", "-o", "-").out) == ["27", "16", "8"]
