"""A player's slips, and the ways back from them."""

import pytest

from tallybox_device.screens.dials import screen_for
from tallybox_engine.ask import Dial, Dials


def test_going_back_over_several_scores_keeps_them_all(player):
    player.choose("Score pad")
    player.press("up", "up", "a", "a", "a", "a", "a")
    player.press("up", "a", "up", "up", "a", "right", "a")
    player.press("b", "b", "b", "right", "a")
    player.expect("Total 0 → 2")
    player.press("a")
    player.expect("Total 0 → 10")
    player.press("a", "a")
    table = player.device.app.running.session.table
    assert [piece[2]["cells"] for piece in table.snapshot() if "cells" in piece[2]] == ["11,2,10,0"]


@pytest.mark.parametrize(("who", "bean"), [("Player 1", "20"), ("Player 2", "14")])
def test_only_the_same_choice_keeps_the_answers_that_followed_it(player, who, bean):
    player.start("bohnaparte")
    player.press("a", "a", "a")
    player.choose("20")
    player.press("b", "b")
    player.choose(who)
    player.press("a")
    player.expect(bean + ": how many?")


def test_a_kept_number_that_no_longer_fits_gives_way_to_the_default():
    question = Dials("", [Dial("", 0, 5, 3)], None)
    assert [screen_for(question, kept).values for kept in ([4], [9], ["anyway"])] == [[4], [3], [3]]


def test_a_corrected_cell_names_its_round(player):
    player.start("scores")
    player.press("a", "a", "a", "b")
    player.choose("Score sheet")
    player.press("a", "up", "a")
    player.expect("round 1: 1")


@pytest.mark.parametrize("game", ["berserk", "star-realms"])
def test_the_timers_bar_stays_clear_of_the_names(player, device, game):
    player.start(game)
    player.press("b")
    player.choose("Dice and tools")
    player.choose("Turn timer")
    player.press("a", "b")
    player.wait(1000)
    picture = device.oled.picture()
    lit = [sum(bool(picture.getpixel((x, y))) for x in range(62)) for y in (0, 1)]
    assert lit == [62, 0]
