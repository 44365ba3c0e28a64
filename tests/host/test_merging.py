"""Two spellings become one person, and two titles one game."""

from pathlib import Path

from support import logs
from support.wire import put_on_flash
from tallybox_host.archive.corrections import PERSON, CorrectedField
from tallybox_host.sim.live import Live

TWO_IN_ONE_GAME = """Date,Game,Players,Scores
2026-03-05,Azul,"Anya, Ben","61, 74"
2026-03-06,Azul,"Anna, Anya, Ben","61, 74, 1"
"""


def listed(run, key):
    return [game[key] for game in run("list", "--json").json()]


def test_a_merge_names_and_leaves_a_game_in_which_both_play(archive, run):
    Path("plays.csv").write_text(TWO_IN_ONE_GAME)
    run("import", "plays.csv")
    merged, left = run("edit", "--merge", "Anya", "Anna").out.splitlines()
    assert merged == "Anya now reads as Anna."
    assert "Anna would play twice" in left and archive.entries()[1].short_id in left
    archive.store(logs.duel(1, ["Anya", "Anna"]).log.data)
    run("add", "Go", "--players", "anya, Ben", "--winner", "Ben", "--date", "2026-03-07")
    assert listed(run, "players") == [
        *[["Anna", "Ben"], ["Anna", "Anya", "Ben"], ["Anna", "Ben"], ["Anya", "Anna"]]
    ]
    run("export", "--format", "csv", "-o", "all.csv")
    assert "0 new" in run("import", "all.csv").out


def test_titles_are_merged_and_parted_as_people_are(archive, run):
    def add(title, *more):
        run("add", title, "--players", "Go, Ben", "--scores", "1, 2", *more)

    def games():
        return sorted(one["plays"] for one in run("stats", "--json").json()["games"])

    add("Go")
    add("Hearts", "--lowest")
    archive.store(logs.duel().log.data)
    assert run("edit", "--merge", "go", "Hearts").out == "go now reads as Hearts.\n"
    add("GO")
    assert games() == [1, 3] and listed(run, "winners")[-1] == ["Go"]
    run("edit", "--merge", "Hearts", "Unmatched")
    assert games() == [4]
    run("edit", "--merge", "Unmatched", "Hearts")
    assert {entry.title for entry in archive.entries()} == {"Hearts"}
    for title in ("go", "unmatched"):
        assert "title of its own" in run("edit", "--merge", title, title).out
    assert games() == [1, 1, 2]


def test_of_opposite_merges_on_two_pcs_the_later_wins(archive):
    archive.corrections.adopt(
        [
            CorrectedField(PERSON, "Anna", "name", "Anya", 2),
            CorrectedField(PERSON, "Anya", "name", "Anna", 1),
        ]
    )
    assert archive.merges().people == {"Anna": "Anya"}


def test_a_person_who_is_renamed_on_the_device_keeps_their_games(device, run):
    put_on_flash(device, logs.duel(1, ["Anna", "Ben"]))
    with Live(device) as live:
        port = ("--port", live.port.name)
        run("players", "add", "Anna", *port)
        run("players", "rename", "anna", "Anya", *port)
        run("sync", *port)
        assert "Anna reads as Anya" in run("players", "add", "Anna", *port).out
    assert listed(run, "players") == [["Anya", "Ben"]]
