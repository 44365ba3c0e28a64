"""import from BG Stats and BoardGameGeek, and the export to BG Stats."""

import json
from pathlib import Path

from support import logs

PLAYERS = ["Anonymous player", "Anna", "Ben", "Anna", *(f"P{n}" for n in range(11))]
LONG = "A Title: " + "very " * 12 + "long"


def play(uuid, game, *seats, **fields):
    """A seat is its player's number, whether it won, its score, and any more fields."""
    scores = [
        {"playerRefId": id, "winner": won, "score": score, "rank": 0, "seatOrder": 0, **dict(more)}
        for id, won, score, *more in seats
    ]
    when = {"playDate": "2026-03-05 19:30:00", "durationMin": 45, "locationRefId": 1}
    return {"uuid": uuid, "gameRefId": game, "playerScores": scores} | when | fields


PLAYS = [
    play("a", 1, (1, True, "15+5-10"), (2, False, "6.+8"), scoringSetting=2),
    play("b", 1, (1, True, "15+5-10"), (2, False, "6.+8"), scoringSetting=2),
    play("c", 1, (1, False, "13.5", ("rank", 1)), (3, True, "4-7", ("rank", 2)), ignored=True),
    play("d", 1, (1, False, "9"), (2, False, "lots")),
    play("e", 2, (1, False, None, ("role", "Medic")), (0, False, ""), (0, False, "")),
    play("f", 1, *[(n, n < 3, "", ("team", str(n // 3))) for n in (1, 3, 2, 4)], usesTeams=True),
    play("g", 1, *[(n, n == 4, "") for n in range(4, 15)], expansionPlays=[{"gameRefId": 2}]),
    play("h", 1),
]


def write_export(plays):
    export = {
        "players": [
            {"id": id, "name": name, "isAnonymous": not id} for id, name in enumerate(PLAYERS)
        ],
        "games": [
            {"id": 1, "name": LONG, "highestWins": True},
            {"id": 2, "name": "Pandemic", "cooperative": True},
        ],
        "locations": [{"id": 1, "name": "Club"}],
        "plays": plays,
    }
    Path("BGStatsExport.json").write_text(json.dumps(export))


def test_an_export_of_bg_stats_comes_in_whole_with_the_apps_winners(archive, run):
    write_export(PLAYS[:3])
    run("import", "BGStatsExport.json")
    write_export(PLAYS)
    out = run("import", "BGStatsExport.json").out
    assert "5 new, 0 grown, 3 already here" in out and "no number: lots" in out
    games = run("export", "--format", "bgsplay").json()["plays"]
    assert sorted(game["uuid"] for game in games) == list("ABCDEFGH")
    a, _, c, d, e, f, g, h = archive.entries()
    assert (a.title, a.place, a.seconds, a.date.hour, a.order) == (LONG, "Club", 2700, 19, -1)
    assert [(p.name, p.rank, p.score) for p in a.players] == [("Anna", 1, 10), ("Ben", 2, 14)]
    assert [(p.name, p.score) for p in c.ranking] == [("Anna (2)", -3), ("Anna", 13.5)]
    assert c.ignored and d.undecided and not d.winners and h.undecided and not h.players
    assert e.cooperative and not e.undecided and not e.winners
    assert [(p.name, p.role) for p in e.players] == [("Anna", "text:Medic"), ("", ""), ("", "")]
    assert [(p.team, p.rank) for p in f.players] == [(1, 1), (2, 2), (1, 1), (2, 2)]
    assert (len(g.players), g.winners[0].name, g.note) == (11, "P0", "Pandemic")


def test_a_broken_play_is_named_and_keeps_the_file_out(archive, run):
    write_export([PLAYS[0], play("x", 99)])
    assert "play 2: a field is missing" in run("import", "BGStatsExport.json", status=1).err
    assert not archive.entries()


def test_our_export_scores_each_play_and_has_teams_and_anonymous_seats(archive, run):
    write_export([PLAYS[0], PLAYS[2], PLAYS[4], PLAYS[5]])
    run("import", "BGStatsExport.json")
    archive.store(logs.duel().log.data)
    export = run("export", "--format", "bgsplay").json()
    *plays, teams, duel = export["plays"]
    assert [one["scoringSetting"] for one in [*plays, teams]] == [2, 1, 6, 3]
    assert teams["usesTeams"] and [seat["team"] for seat in teams["playerScores"]] == list("0101")
    (anonymous,) = [one["id"] for one in export["players"] if one["isAnonymous"]]
    assert {seat["playerRefId"] for seat in duel["playerScores"]} == {anonymous}


PAGE = """<?xml version="1.0" encoding="utf-8"?>
<plays username="anna" total="104" page="1">
  <play id="1" date="2026-03-05" quantity="1" length="45" location="Café">
    <item name="Azul" objectid="1"/><comments>Close &amp; long</comments>
    <players>
      <player username="anna" name="" score="49-46ish" win="1" color="Red"/>
      <player username="" name="Ben" score="46" win="0" color=""/>
    </players>
  </play>
  <play id="2" date="2026-03-06" quantity="2" length="0" nowinstats="1"><item name="Go"/></play>
</plays>
"""


def test_a_page_of_boardgamegeek(archive, run):
    Path("plays.xml").write_text(PAGE, "utf-8")
    out = run("import", "plays.xml").out
    assert "49-46ish" in out and "102 plays that are on other pages" in out
    assert "0 new, 0 grown, 3 already here" in run("import", "plays.xml").out
    azul, *others = archive.entries()
    assert [(p.name, p.rank, p.score) for p in azul.players] == [("anna", 1, None), ("Ben", 2, 46)]
    assert (azul.place, azul.note, azul.seconds) == ("Café", "Close & long", 2700)
    assert [(one.title, one.players, one.ignored) for one in others] == [("Go", [], True)] * 2
