"""A flash that fills up, on the smallest board."""

import random

from support import players
from tallybox_host.sim.micropython import PICO_W
from tallybox_host.sim.player import Player


def logs(board):
    board.advance(500)  # the pause in which it saves
    board.power_off()
    files = board.image.files("tallybox")
    board.power_on()
    return {int(name.split("/")[2][:4]): files[name] for name in files if name.endswith(".log")}


def finish(player):
    player.press("b")
    player.choose("End game")
    player.press("a")
    player.choose("Home")


def hundred_moves(game):
    rng, moves = random.Random(1), 0
    session = players.start(game)
    while moves < 100:
        moves += players.random_step(session, rng) is not None
        if session.table.root.over:
            session.undo()
    return session.log.data


def test_a_pico_w_holds_fourteen_unsynced_games_of_a_hundred_moves(make_board):
    largest = hundred_moves("berserk")  # four blocks
    board = make_board(**PICO_W)
    board.image.put({f"tallybox/games/{n:04d}.x.{n:012x}.log": largest for n in range(2, 16)})
    board.power_on()
    player = Player(board)
    player.choose("Counters")
    while board.probe("screen") != "table":
        assert not player.shows("Storage")
        player.press("a")
    for _ in range(100):
        player.press("down", "right")
        assert not player.shows("NOT SAVED")
    kept = logs(board)
    assert kept.pop(max(kept)).count(b"\nm[") == 100 and list(kept.values()) == [largest] * 14


def test_synced_games_make_room_oldest_first_and_no_other_does(make_board, plugged, run, fill):
    board = make_board(**PICO_W)
    board.power_on()
    player = Player(board)
    for number in range(1, 6):
        player.start("unmatched")
        player.press(*["down", "right"] * 5)
        if number < 5:
            finish(player)
    with plugged(board) as port:
        assert "5 new" in run("sync", "--port", port).out
    player.press("down", "right")  # the fifth goes on after its sync
    player.start("unmatched")
    finish(player)
    before = logs(board)
    fill(board, 14)
    player.start("counters")
    assert sorted(logs(board)) == [3, 4, 5, 6, 7]
    fill(board, 9)
    player.start("counters")
    after = logs(board)
    assert sorted(after) == [5, 6, 7, 8] and (after[5], after[6]) == (before[5], before[6])


def test_players_are_warned_then_told_and_a_sync_rescues_the_moves(make_board, plugged, run, fill):
    board = make_board(**PICO_W)
    board.power_on()
    player = Player(board)
    for _ in range(3):
        player.start("unmatched")
        player.press(*["down", "right"] * 5)
        finish(player)
    before = logs(board)
    fill(board, 4)
    player.choose("Counters")
    for _ in range(10):
        if not player.shows("nearly full"):
            player.press("a")
    player.choose("Play anyway")
    moves = 0
    while not player.shows("NOT SAVED"):
        player.press(("down", "up")[moves // 40 % 2], "right")
        player.rest()
        moves += 1
        assert moves < 4000
    player.press("down", "right")
    player.wait(6000)
    with plugged(board) as port:
        assert "4 new, 0 grown" in run("sync", "--port", port).out
    assert f'"move_count": {moves + 1},' in run("show", "last", "--json").out
    player.wait(8000)
    for _ in range(12):
        player.wait(500)
        assert not player.shows("NOT SAVED")
    after = logs(board)
    assert after[4].count(b"\nm[") == moves + 1
    assert all(
        run("show", id).out
        for id in (log.split(b'"id":"')[1][:12].decode() for log in before.values())
    )
