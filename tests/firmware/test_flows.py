"""An evening on the device, by its buttons."""

import collections
import random

import pytest

from support.pressing import menu
from tallybox_device.boards.pins import KEYS
from tallybox_engine.log import record
from tallybox_host.sim.cpython import CPythonDevice
from tallybox_host.sim.player import Player


def logs(device, folder="*"):
    return sorted(device.data.glob(f"tallybox/{folder}/*.log"))


def test_a_change_shows_as_pending_until_it_is_saved(player, device):
    player.start("unmatched")
    player.rest()
    size = logs(device)[0].stat().st_size
    player.press("down", "down", "down")
    player.expect("-3")
    player.expect("13")
    assert logs(device)[0].stat().st_size == size
    player.wait(1400)
    assert not player.shows("-3")
    player.cut()
    player.expect("13")


@pytest.mark.parametrize("key", ["left", "right", "a", "b"])
def test_any_other_key_settles_a_change(player, key):
    player.start("unmatched")
    player.press("down", key)
    player.cut()
    player.expect("15")


def test_undo_names_its_move_and_its_banner_clears(player):
    player.start("unmatched")
    player.press("down", "down", "b")
    player.expect("Undo Medusa -2")
    player.press("a")
    player.expect("Undone: Medusa -2")
    player.wait(1850)
    assert player.screen().startswith("Medusa | King Arthur | 16")
    menu(player, "Redo Medusa -2")
    player.expect("14")


def test_back_changes_nothing_and_keeps_what_was_entered(player, device):
    player.start("unmatched")
    player.rest()
    before = logs(device)[0].read_bytes()
    menu(player, "Exhaustion", "King Arthur")
    player.press("up", "b", "a")
    player.expect("King Arthur 18 → 16")
    player.press("b", "b", "b")
    assert device.probe("screen") == "table"
    assert logs(device)[0].read_bytes() == before


def test_a_setup_remembers_its_answers_and_the_recent_heroes(player):
    player.choose("Unmatched")
    for item in ("Duel", "Bigfoot", "Robin Hood"):
        player.choose(item)
    player.cut()
    player.start("unmatched")
    player.expect("Bigfoot | Robin Hood")


def test_left_and_right_jump_by_letter_in_the_language_shown(player):
    player.choose("Settings")
    player.choose("Language")
    player.choose("Русский")
    player.press("b")
    player.choose("Unmatched")
    player.press("a", "right", "right", "right", "a")
    player.press("a")
    player.expect("Сёстры")


def test_up_on_a_defeated_fighter_brings_it_back(player):
    player.start("unmatched")
    player.press("left", *["down"] * 7)
    player.settle()
    player.expect("☠")
    player.press("up", "up", "a")
    player.expect("Merlin | 2")


def test_the_history_scrolls_to_the_first_move(player):
    player.start("counters")
    for _ in range(30):
        player.press("up", "right")
    menu(player, "History", "Older…", "Older…")
    player.press("up", "a")
    player.expect("Player 1 health +1, now 21")


def test_the_end_can_be_undone_and_past_results_read(player, device):
    player.start("unmatched")
    menu(player, "End game", "King Arthur wins")
    player.cut()
    player.expect("King Arthur wins")
    player.press("b", "a")
    assert device.probe("screen") == "table"
    menu(player, "End game", "Medusa wins", "Home", "Earlier games", "1. Unmatched")
    player.expect("Medusa wins")
    assert len(logs(device, "games")) == 1


def test_an_abandoned_game_can_be_resumed(player):
    player.start("unmatched")
    player.press("down")
    player.start("counters")
    menu(player, "Home", "Earlier games", "unfinished", "Resume")
    player.cut()
    player.expect("Medusa | King Arthur | 15")
    menu(player, "Home", "Earlier games")
    player.expect("2. Counters, unfinished")


def test_random_presses_destroy_no_game(player, device):
    rng, seen = random.Random(3), {}
    player.start("unmatched")
    for step in range(4000):
        player.press(rng.choice([*KEYS, "a", "b", "up"]))
        if step % 50 == 0:
            now = {path.name: path.read_bytes() for path in logs(device)}
            assert all(now[name].startswith(data) for name, data in seen.items())
            seen = now
    assert len(seen) > 1


@pytest.mark.parametrize(
    ("spoil", "told"),
    [
        (lambda data: data[:-20], "Damaged move skipped"),
        (lambda data: b"", "empty"),
        (lambda data: record.encode("h", {"format": 99}) + b"\n", "newer release"),
    ],
)
def test_players_are_told_of_a_log_that_is_damaged_or_too_new(player, device, spoil, told):
    player.start("unmatched")
    player.press("down", "right")
    player.rest()
    data = spoil(logs(device)[0].read_bytes())
    logs(device)[0].write_bytes(data)
    player.cut()
    player.expect(told)
    player.settle()
    assert [path.read_bytes() for path in logs(device)] == [data] * bool(data)


def test_dice_are_fair_logged_and_fixed_by_the_seed(player, device, tmp_path):
    def rolls(player, count):
        player.start("counters")
        menu(player, "Dice and tools", "Dice and coin", "d6")
        for _ in range(count):
            yield int(player.device.screen()[1])
            player.choose("Again")

    seen = list(rolls(player, 600))
    assert all(70 < collections.Counter(seen)[face] < 130 for face in range(1, 7))
    player.rest()
    assert logs(device)[0].read_text().count('"rolled"') == 601
    with CPythonDevice(tmp_path / "twin", seed=1) as twin:
        assert list(rolls(Player(twin), 10)) == seen[:10]


def test_tools_need_no_game(player, device):
    for item in ("Dice and tools", "Who goes first?"):
        player.choose(item)
    player.press("up", "a")
    player.expect("goes first")
    player.go_home()
    player.choose("Quick combat")
    player.choose("Unmatched")
    player.press("right", "right")
    player.expect("3 damage, 13 health left")
    assert not logs(device)


def test_a_spare_counter_and_one_change_to_several(player):
    player.start("unmatched")
    menu(player, "Dice and tools", "Spare counter", "King Arthur")
    menu(player, "Dice and tools", "Change several", "Medusa", "Merlin", "Spare", "Done")
    player.press("down", "a")
    player.cut()
    assert {"14", "5", "-2"} <= set(player.device.screen())
    player.press("b", "a")
    assert {"16", "7", "0"} <= set(player.device.screen())


def test_the_turn_timer_and_the_game_time(player):
    player.start("unmatched")
    menu(player, "Dice and tools", "Turn timer")
    player.press("a")
    player.wait(20_000)
    player.expect("40")
    player.press("a", "b")
    player.wait(60_000)
    player.expect("Time is up")
    player.press("b")
    player.expect("0:01")


def test_the_cursor_follows_the_turn_on_coins_but_not_on_life(player):
    player.start("berserk")
    player.press("a", "a", "a", "down", "right", "a", "a", "a", "a", "a", "a", "down", "b")
    player.expect("Undo P2 coins -1")
    player.press("a", "b")
    player.choose("History")
    player.expect("Player 1 -1")


def test_back_from_a_move_returns_to_the_list_of_moves(player):
    player.start("bohnaparte")
    player.press("a", "a", "b")
    player.expect("Moves")


def test_an_assembly_that_was_cut_short_goes_on_at_the_crows(player):
    player.start("inis")
    player.press("a", "a", "a")
    player.cut()
    player.press("a")
    player.expect("Toss")
