"""Random games, ended in every way offered: the device, a sync and `add` give the same places."""

import random
from contextlib import suppress

import pytest

from support import logs, own_games, players
from support.wire import Wire, put_on_flash
from tallybox_device.flows.play.result import standings
from tallybox_engine import games
from tallybox_engine.ask import Choice, Refused
from tallybox_engine.result import COOPERATIVE, LOWEST_WINS, Result, result_of
from tallybox_host.own_games import presets

RECORDED = {"title": "Chess", "players": [1, 8], "counters": [], "recorded": True}
SEEDS = range(2)


def in_play(game, seed, number):
    rng = random.Random(f"{game} {seed}")
    answer = players.at_random(rng)
    if game in games.IDS:
        session = logs.start(game, number=number, answer=answer)
    else:
        described = RECORDED if game == "recorded" else own_games.described(game)
        header = {"id": logs.id_of(number), "number": number, "device": logs.DEVICE}
        header["title"] = described["title"]
        session = players.start("own", first=[described], answer=answer, header=header)
    for _ in range(30):
        free = [one for one in players.counters(session) if not one.fixed]
        if free and rng.random() < 0.3:  # so that some fall, and some tie
            one = rng.choice(free)
            with suppress(Refused):
                players.set_counter(session, one.piece, one.field, rng.choice((0, 2, 7, 20)))
        else:
            players.random_step(session, rng)
    return session, answer


def endings(game, seed, numbers):
    """A finished session for each answer to the question at the end, but for "Play on"."""
    way, ways = 0, 1
    while way < ways:
        session, at_random = in_play(game, seed, next(numbers))
        asked = []

        def answer(question, way=way, asked=asked, at_random=at_random):
            if asked or not isinstance(question, Choice):
                return at_random(question)
            asked += question.values
            return [question.values[way]]

        with suppress(Refused):
            players.play(session, "end", answer=answer)
        way, ways = way + 1, len(asked)
        if session.table.root.over:
            yield session


def typed(result, scored):
    """As a user would: the winners and the scores, and the ranks only where those do not tell."""
    named = "draw" if result.draw else result.winners or "nobody"
    if result.kind == COOPERATIVE:
        named = "everybody" if result.winners else "nobody"
    options = ["--players", ", ".join("ABCDEFGH"[: len(result.ranks)])]
    options += ["--scores", ", ".join(map(str, result.scores))] * scored
    options += ["--teams", ", ".join(map(str, result.teams))] * bool(result.teams)
    options += ["--lowest" if result.order == LOWEST_WINS else "--highest"]
    options += ["--kind", result.kind]
    winner = ["--winner", named if isinstance(named, str) else ", ".join(map(str, named))]
    alike = Result(result.scores, order=result.order, teams=result.teams)
    if scored and not result.draw and alike.place().ranks == result.ranks:
        return options, False
    if alike.place(named).ranks == result.ranks:
        return options + winner, False
    return options + winner + ["--ranks", ", ".join(map(str, result.ranks))], True


def facts(result):
    sides = result.sides()
    return result.ranks, result.winners, result.kind, [sides.index(side) for side in sides]


@pytest.mark.parametrize("game", [*games.IDS, *presets.names(), "recorded"])
def test_the_device_a_sync_and_add_agree(game, device, archive, run):
    numbers = iter(range(1, 256))
    sessions = [session for seed in SEEDS for session in endings(game, seed, numbers)]
    for session in sessions:
        put_on_flash(device, session)
    synced = {one.stored.id: one.stored.entry for one in Wire(device).sync()}
    assert len(synced) == len(sessions) >= len(SEEDS)
    for session in sessions:
        result, entry = result_of(session.table), synced[session.header["id"]]
        shown = [line[1] for line in standings(session.table, ()) if line[0] == "ranked"]
        assert shown == sorted(filter(None, result.ranks))
        assert facts(entry.result) == facts(result)
        options, by_ranks = typed(result, entry.scored)
        assert not (by_ranks and game in ("counters", "berserk", "bohnaparte", "tenno"))
        run("add", "Typed", *options)
        assert facts(archive.find("last").result) == facts(result), options
