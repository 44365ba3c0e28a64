"""The largest tables and moves, on real MicroPython."""

import pytest

from benchmarks.full_tables import as_running_game
from benchmarks.workout import works_out_in
from support import players
from tallybox_host.sim.player import Player


@pytest.mark.parametrize("name", ["counters", "commander", "foes", "berserk"])
def test_a_full_table_takes_every_move_undo_redo_resume_history_and_sync(micropython, name):
    assert works_out_in(name, 224)


def berserk_with(count):
    session = players.start("berserk", 26, 26, "creatures-too", 1)
    for number in range(count):
        players.play(session, "add", 2, 3, 0, *[1] * 9, 1 + number % 2)
    return session


def sweep(player):
    player.press("a")
    player.choose("Damage all creatures")
    player.choose("Both players")
    player.press("up", "up", "up", "a", "a")


def step(player, verb):
    player.press("b")
    player.choose(verb)
    player.expect(verb + "ne")


def test_a_spell_on_fourteen_creatures_resumes_and_is_undone(make_board):
    board = make_board()
    board.image.put(as_running_game(berserk_with(14)))
    board.power_on()
    player = Player(board)
    sweep(player)
    player.cut()
    assert len(board.probe("options")) == 4  # the heroes' life and coins
    step(player, "Undo")
    assert len(board.probe("options")) == 18


def test_the_fifth_game_of_an_evening_takes_undo_and_redo_of_a_spell(make_board):
    board = make_board()
    board.power_on()
    player = Player(board)
    for game in ("unmatched", "bohnaparte", "tenno", "inis"):
        player.start(game)
    player.go_home()
    player.choose("game.berserk")
    player.press("a")
    player.choose("Creatures as well")
    player.choose("Player 1")
    for number in range(6):
        player.press("a")
        player.choose("Add a creature")
        player.press("up", *["right"] * (number % 2), "a")
    sweep(player)
    step(player, "Undo")
    assert len(board.probe("options")) == 10
    step(player, "Redo")
    assert len(board.probe("options")) == 4
