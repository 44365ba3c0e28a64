"""The score pad, presets, recorded results, amounts and the series, by keys."""

import pytest

from support.wire import Wire
from tallybox_host.own_games import presets
from tallybox_host.sim import script


def type_digits(player, digits):
    for digit in digits:
        player.choose(digit)


def end_with(player, result):
    player.press("b")
    player.choose("move.end")
    player.choose(result)


def speak(player, language):
    player.device.app.settings["language"] = language
    player.device.app.settings.save()
    player.cut()


@pytest.mark.parametrize("name", presets.names())
def test_every_preset_starts_by_name_in_russian_and_resumes(player, name):
    speak(player, "ru")
    player.start(name)
    player.cut()
    player.press("b")
    game = presets.in_language(name, "ru")
    player.expect(game.get("shown", game["title"]))


@pytest.mark.parametrize(
    ("key", "digits", "told"),
    [
        ("right", ["1", "2", "3", "5"], "0 → 1235"),
        ("left", ["9", "9", "9", "9"], "0 → -9999"),
        ("right", ["7", "+/-"], "0 → -7"),
        ("left", ["+/-"], "0 → 110"),
    ],
)
def test_the_keypad_enters_any_amount(player, key, digits, told):
    player.start("scores")
    player.press("a")
    player.hold(key, 1500)
    type_digits(player, digits)
    player.expect(told)


def test_b_erases_a_digit_and_then_closes_the_keypad(player):
    player.start("duel-8000")
    player.press("a")
    player.hold("left", 500)
    type_digits(player, "95")
    player.press("b")
    player.expect("8000 → 7991")
    player.press("b", "b", "down")
    player.expect("8000 → 7900")


def test_a_leading_zero_takes_no_digits_place(player):
    player.start("duel-8000")
    player.press("a")
    player.hold("left", 500)
    type_digits(player, "00001234")
    player.expect("8000 → 6766")


def test_a_typed_amount_stops_at_the_counters_limit(player):
    player.start("duel-8000")
    player.press("a")
    player.hold("left", 500)
    type_digits(player, "9000")
    player.expect("8000 → 0")


def test_taps_and_short_holds_never_open_the_keypad(player):
    player.start("counters")
    player.press("a", *["right"] * 15)
    player.expect("20 → 170")
    player.press(*["left"] * 15)
    player.hold("right", 700)
    player.press("up", "a")
    assert player.device.probe("screen") == "table"


def test_a_step_sets_what_up_and_down_add(player):
    player.start("duel-8000")
    player.press("down", "down", "a", "left", "up")
    player.expect("7800 → 6900")


def test_the_sheet_scrolls_to_every_cell_of_eight_players(player):
    player.choose("Score pad")
    player.press(*["up"] * 6, "a", "a", "a", "a")
    for _ in range(6):
        player.press("a", *["up", "a"] * 8)
    player.press("b")
    player.choose("Score sheet")
    player.point("Player 8: Round 1")
    assert not player.shows("Player 1") and not player.shows("P1")
    player.press("a", "right", "a")
    player.expect("16")


def test_b_goes_back_one_player_and_keeps_what_was_entered(player):
    player.start("scores")
    player.press("a", "up", "up", "a", "b")
    player.expect("Player 1: Round 1")
    player.expect("0 → 2")


def test_the_cursor_follows_the_turn_and_skips_counters_that_are_zero(player):
    player.start("king-of-tokyo")
    player.press("a", "a", "down")
    player.settle()
    player.press("b")
    player.expect("P2 Health -1")
    player.start("commander")
    assert [names[0] for names in player.device.probe("options")] == [
        "Player 1 Life",
        "Player 2 Life",
    ]


def test_a_result_is_recorded_under_a_new_title_which_is_then_offered(player, device):
    player.choose("Record a result")
    player.choose("New title")
    type_digits(player, ["G", "O", "✓"])
    player.press("a")
    player.choose("Scores: highest wins")
    player.press("up", "a", "right", "a")
    player.expect("Player 2 wins")
    player.choose("Home")
    player.choose("Record a result")
    player.press("a", "a")
    player.choose("Player 1 wins")
    player.choose("Home")
    player.rest()
    entries = [one.stored.entry for one in Wire(device).sync()]
    assert [(one.title, one.seconds, one.winners[0].seat) for one in entries] == [
        ("Go", 0, 2),
        ("Go", 0, 1),
    ]


def test_a_preset_is_recorded_under_its_english_title(player, device):
    speak(player, "ru")
    player.choose("home.record")
    player.choose("Командир")
    player.press("a")
    player.choose("everybody-wins")
    player.rest()
    (synced,) = Wire(device).sync()
    assert synced.stored.entry.title == "Commander"


@pytest.mark.parametrize("game", ["counters", "magic"])
def test_rematches_keep_the_series_across_a_cut(player, game):
    player.start(game)
    for winner, series in ((1, "1-0"), (2, "1-1"), (1, "2-1")):
        end_with(player, f"Player {winner} wins")
        player.cut()
        assert player.shows(f"Series {series}") == (series != "1-0")
        player.choose("Rematch")
        player.expect(series)
        player.choose("Same setup")
        player.expect(f"Series {series}")


def test_other_players_start_a_new_series(player):
    player.start("magic")
    end_with(player, "Player 1 wins")
    player.choose("Rematch")
    player.choose("Change setup")
    player.press("up", "a", "a")
    end_with(player, "Player 3 wins")
    player.choose("Rematch")
    player.expect("0-0-1")


def test_one_side_counts_its_wins_and_losses(player):
    player.start("pandemic")
    for result in ("All lose together", "All lose together"):
        end_with(player, result)
        player.press("a", "a")
    end_with(player, "All win together")
    player.expect("Series 1-2 (won, lost)")


def test_a_latecomer_is_in_the_rematch(player):
    player.start("scores")
    player.press("b")
    player.choose("Add a player")
    end_with(player, "Player 3 wins")
    player.press("a", "a")
    player.expect("Series 0-0-1")
    assert len(player.device.probe("options")) == 3


@pytest.mark.parametrize("dice", ["Coin", "d4", "2d6"])
def test_no_throw_looks_like_the_one_before(player, dice):
    player.choose("Dice and tools")
    player.choose("Dice and coin")
    player.choose(dice)
    for _ in range(12):
        before = player.screen()
        player.choose("Again")
        assert player.screen() != before


def test_a_pool_shows_each_die_and_the_sum(player):
    player.choose("Dice and tools")
    player.choose("Dice and coin")
    player.choose("3d6")
    player.choose("Again")
    title, total = player.device.screen()[:2]
    dice = title.removeprefix("3d6: ").split(",")[0].split(" #")[0].split(" + ")
    assert len(dice) == 3 and sum(map(int, dice)) == int(total)


@pytest.mark.parametrize("name", presets.names())
def test_each_preset_is_played_to_its_end_by_its_example_script(player, name):
    lines = script.parse(presets.path_of(name).with_suffix(".keys").read_bytes(), name)
    script.run(lines, player, print, lambda *_: None)
    player.expect("Rematch")


def test_a_foe_at_zero_stays_until_the_cursor_has_left_it(player):
    player.start("dungeon")
    player.press("a")
    player.choose("Add foes")
    player.press("a", "a", "left", "left", *["down"] * 5)
    player.settle()
    player.press("up")  # it was a slip
    player.settle()
    assert len(player.device.probe("options")) == 4
    player.press("down", "right")
    assert player.device.screen()[0] == "Goblin 2" and len(player.device.probe("options")) == 3
    player.press("b", "a")
    assert len(player.device.probe("options")) == 4
