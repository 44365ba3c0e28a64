"""Score pads, presets, cooperative and recorded results, and late names, as the PC tells them."""

import re

from support import logs, players
from tallybox_engine.ask import Ask
from tallybox_host.own_games import presets
from tallybox_host.own_games.game_file import load

RECORDED = {"title": "Azul", "players": [1, 8], "counters": [], "recorded": True}


def own(description, *given, number=1, names=("Anna", "Ben")):
    header = {"id": logs.id_of(number), "number": number, "device": logs.DEVICE}
    header |= {"seats": list(names), "title": description["title"]}
    ticks = iter(range(0, 10**6, 10))
    return players.start(
        "own", *given, first=[description], header=header, clock=lambda: (7, next(ticks))
    )


def preset(name, *given, **more):
    return own(load(presets.path_of(name)), *given, **more)


def kept(archive, run, session):
    archive.store(session.log.data)
    return run("show", "--json").json()


def seats(game):
    return [(seat["name"], seat["rank"], seat["score"]) for seat in game["seats"]]


def test_recorded_results_have_no_length_and_join_the_added_ones(archive, run):
    scored, named = own(RECORDED), own(RECORDED, number=2)
    players.play(scored, "end", "lowest", 30, 90)
    players.play(named, "end", "2")
    assert seats(kept(archive, run, scored)) == [("Anna", 1, 30), ("Ben", 2, 90)]
    assert seats(kept(archive, run, named)) == [("Anna", 2, None), ("Ben", 1, None)]
    run("add", "azul", "--players", "Anna, Ben", "--scores", "50, 20", "--lowest")
    (game,) = run("stats", "--json").json()["games"]
    assert (game["plays"], game["seconds"]["plays"], game["best"]["score"]) == (3, 0, 20)
    assert "0:00" not in run("stats").out


def test_a_cooperative_game_is_not_rated_and_charts_what_all_share(archive, run):
    session = preset("pandemic")
    outbreaks = players.counters(session)[1]
    for value in (3, 8):
        players.set_counter(session, outbreaks.piece, outbreaks.field, value)
    players.play(session, "end")
    game = kept(archive, run, session)
    assert game["cooperative"] and seats(game) == [("Anna", None, None), ("Ben", None, None)]
    stats = run("stats", "--json").json()
    assert not stats["standings"] and stats["cooperative"][0]["plays"] == 1
    page = run("report", "-o", "-").out
    assert "lost together" in page and re.findall("<span>(.*)</span> <i>0 → 8", page) == [
        "Outbreaks"
    ]


def test_a_tie_on_the_score_pad_is_rated_with_whoever_joined_and_was_named(archive, run):
    session = preset("scores")
    players.play(session, "score", 5, 5)
    archive.store(session.log.data)
    players.play(session, "join", 2)
    session.play("name-seat", Ask([3, {"seats": ["Anna", "Ben", "Вера"]}]))
    players.play(session, "end")
    game = kept(archive, run, session)
    assert (
        seats(game) == [("Anna", 1, 5), ("Ben", 1, 5), ("Вера", 3, 2)] and not game["cooperative"]
    )
    assert [one["rating"] for one in run("stats", "--json").json()["standings"]] == [
        1022,
        1022,
        956,
    ]
    assert re.findall(r"→ (\d+)</i>", run("report", "-o", "-").out) == ["5", "5", "2"]
