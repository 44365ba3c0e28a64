"""Slips, rolls, latecomers and power cuts in the middle of a game, by keys."""

import pytest

from tallybox_device.flows import asking


def choose(player, *labels):
    for label in labels:
        player.choose(label)


def from_menu(player, *labels):
    player.press("b")
    choose(player, *labels)


def values(player):
    return [one.value for area in player.device.app.screen.areas for one in area.counters]


def test_the_scores_of_a_round_outlast_a_cut_and_b_still_goes_back(player):
    player.choose("Score pad")
    player.press("up", "a", "a", "a", "a")
    player.press("a", "up", "a", "up", "up", "a")
    player.cut()
    player.expect("Player 3: Round 1")
    player.press("right")
    player.wait(400_000)  # long enough for a checkpoint
    player.cut()
    player.expect("0 → 10")
    player.press("b")
    player.expect("0 → 2")
    player.press("a", "up", "a")
    assert values(player) == [1, 2, 11]


def test_a_count_of_prisoners_outlasts_a_cut(player):
    player.start("tenno")
    from_menu(player, "Count the prisoners", "9", "Done", "7")
    player.wait(5000)
    player.cut()
    player.expect("Player 2, prisoners: 7")


@pytest.mark.parametrize("way", ["cut", "home"])
def test_a_move_that_was_left_does_not_come_back(player, way):
    player.start("scores")
    player.press("a", "up", "a")
    player.wait(1000)
    player.press("b", "b")
    if way == "cut":
        player.cut()
    else:
        from_menu(player, "Home", "Continue")
    assert player.device.probe("screen") == "table"


def test_a_kept_move_that_fails_is_dropped(player, monkeypatch):
    player.start("scores")
    player.press("a", "up", "a")
    player.rest()
    monkeypatch.setattr(asking.Dialogue, "take_up", lambda *_: 1 / 0)
    player.device.power_off()
    player.device.power_on()
    assert player.device.probe("screen") == "table"


def test_a_latecomer_is_asked_for_a_name_and_has_a_column_that_adds_up(player):
    people = [[name, name] for name in ("Anna", "Ben", "Vera")]
    player.device.app.settings.documents.write("people", people)
    player.device.app.settings["group"] = ["Anna", "Ben"]
    player.start("scores")
    player.press("a", "up", "a", "a")
    from_menu(player, "Add a player")
    player.press("right", "a")
    player.expect("Who is player 3?")
    player.press("a")
    from_menu(player, "Score sheet")
    player.press("up", "left")
    player.expect("Vera: Carried in")
    player.expect("10")


def test_up_after_one_down_too_many_brings_the_creature_back(player):
    choose(player, "Berserk")
    player.press("a")
    choose(player, "Creatures as well", "Player 1")
    player.press("a")
    player.choose("Add a creature")
    player.press("a")
    player.point("2/3")
    for key, life in (("down", 2), ("down", 1), ("down", 0), ("down", 0), ("up", 1), ("down", 0)):
        player.press(key)
        player.settle()
        assert values(player) == [26, 1, life, 26, 0]
    player.press("right", "down")
    player.settle()
    assert values(player) == [26, 1, 25, 0]


def test_up_after_one_down_too_many_restores_a_clash(player):
    player.start("inis")
    player.press("a")
    choose(player, "Clash", "Player 1")
    player.press("a", "down", "down")
    player.settle()
    player.press("up")
    player.settle()
    assert player.shows("Clash") and values(player) == [1] + [0] * 7


def test_up_after_one_down_too_many_brings_a_minor_counter_back(player):
    player.start("commander")
    from_menu(player, "Other counters", "Player 1", "Poison")
    player.press("up", "a")
    before = values(player)
    player.point("Player 1 Poison")
    for key in ("down", "up"):
        player.press(key)
        player.settle()
    assert values(player) == before


def test_the_history_keeps_a_roll_through_undo_and_redo(player):
    player.start("counters")
    player.press("down")
    from_menu(player, "Undo")
    from_menu(player, "Dice and tools", "Dice and coin", "d20", "OK")
    from_menu(player, "Redo")
    from_menu(player, "Dice and tools", "Dice and coin", "Coin", "OK")
    player.press("b")
    assert player.device.probe("options")[0][0] == "Undo P1 health -1"
    player.choose("History")
    lines = [names[0].split()[0] for names in player.device.probe("options")]
    assert lines == ["Tossed", "Rolled", "Player"]


def test_who_goes_first_has_a_plain_title_when_it_is_repeated(player):
    player.start("tenno")
    from_menu(player, "Dice and tools", "Who goes first?", "Again")
    player.expect("First player, throw 2")


def test_b_in_record_a_result_leaves_the_running_game_as_it_was(player):
    player.start("unmatched")
    from_menu(player, "Home", "Record a result", "Lorcana")
    player.press("a")
    player.expect("Who won?")
    player.press("b")
    player.expect("How many players?")
    player.press("b", "b")
    player.point("Continue Unmatched")
    player.choose("Earlier games")
    player.expect("No earlier games")


def test_a_paused_games_secrets_are_read_only_once_it_is_resumed(player):
    player.start("tenno")
    player.start("counters")
    from_menu(player, "Home", "Earlier games", "Tenno", "History")
    player.expect("Resume the game")


def test_a_paused_game_keeps_its_timer_while_another_has_one(player):
    for game, keys in (("counters", ["up"]), ("tenno", ["up"])):
        player.start(game)
        from_menu(player, "Dice and tools", "Turn timer")
        player.press(*keys, "a", "b")
    assert player.device.app.timer.seconds == 120
    from_menu(player, "Home", "Earlier games", "Counters", "Resume")
    assert player.device.app.timer.seconds == 90
