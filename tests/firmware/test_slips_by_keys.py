"""A player's slips, and the ways back from them."""

import pytest

from tallybox_device.screens.questions.dials import screen_for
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


def test_up_counts_an_action_as_soon_as_turns_are_counted(player):
    def up_twice():
        player.press("up", "up")
        player.wait(2000)

    player.start("unmatched")
    player.press("b")
    player.choose("Turns and actions")
    player.choose("Medusa")
    up_twice()
    player.expect("▶King Arthur")
    player.cut()
    up_twice()
    player.expect("▶Medusa")
    player.start("unmatched")
    up_twice()
    player.expect("▶King Arthur")


def test_a_banner_does_not_tell_an_old_number_over_a_new_one(player):
    player.start("counters")
    player.press("a", "right", "a")
    player.expect("now 30")
    player.press("down")
    assert player.shows("29") and not player.shows("30")


def test_a_fresh_warning_outlasts_an_arrow(player, device):
    player.start("counters")
    device.app.banner.warn("time-up")
    player.press("down")
    player.expect(device.app.canvas.words.say("time-up"))
