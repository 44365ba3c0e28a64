"""Setups, rematches, earlier games, the question at the end and the turn timer."""

import json

import pytest

from support.pressing import play


def on_table(player):
    return player.device.probe("screen") == "table"


@pytest.fixture
def club(player, device):
    device.app.settings.documents.write("people", [[name, name] for name in ("Ann", "Bob")])
    return player


def test_a_decided_game_asks_after_a_power_cut_and_after_redo(player):
    play(player, "start unmatched; hold down 5000; wait 2000; cut; expect King Arthur wins")
    play(player, "press b b; choose Undo; expect 16; press b; choose Redo; expect King Arthur wins")


def test_play_on_is_not_asked_again_and_b_only_puts_it_off(player):
    play(player, "start unmatched; hold down 5000; wait 2000; press b")
    assert on_table(player)
    play(player, "press b b")
    assert on_table(player)
    play(player, "press right down; wait 2000; choose Play on; cut; press right down")
    assert on_table(player)


def test_reopen_opens_the_table_and_says_that_the_running_game_is_kept(player):
    play(player, "start unmatched; hold down 5000; wait 2000; press a; choose Home; start counters")
    player.go_home()
    for item in ("Earlier games", "Unmatched", "Reopen"):
        player.choose(item)
    assert on_table(player)
    player.expect("The other game is kept")
    play(player, "press b; choose Undo; expect 16; press b; choose Home; choose Earlier games")
    player.expect("2. Counters, unfinished")


def test_b_in_a_setup_goes_back_one_step_at_a_time(club):
    play(club, "choose Unmatched; choose Duel; choose Choose names; choose Ann; choose Bob")
    play(club, "expect Hero of Ann; press a; expect Hero of Bob; press b; expect Hero of Ann")
    play(club, "press b; expect Who plays?; choose No names; expect Hero of Player 1")
    play(club, "press b b; expect Duel; press b; expect Tallybox")


def test_earlier_games_say_who_played_and_who_won(club):
    play(club, "choose Unmatched; choose Duel; choose Choose names; choose Ann; choose Bob")
    play(club, "press a a b; choose End game; choose King Arthur wins; choose Home")
    play(club, "choose Unmatched; choose Duel; choose No names; press a a; start counters")
    play(club, "press b; choose Home; choose Earlier games; expect Medusa, King Arthur")
    assert not club.shows("wins")
    play(club, "press down; wait 300; expect Ann, Bob; expect Bob wins")


def test_b_after_older_goes_back_one_page(player):
    for _ in range(15):
        player.start("counters")
    for _ in range(14):
        player.press("up", "right")
    play(player, "press b; choose History; choose Older…; press b; expect History; expect Older…")
    play(player, "press b; choose Home; choose Earlier games; choose Older…; expect 1. Counters")
    play(player, "press b; expect 3. Counters; press a; expect 1. Counters; press b b")
    assert player.device.probe("screen") == "home"


def test_a_rematch_of_a_resumed_own_game_keeps_each_games_defaults(player, device):
    for slot, title in (("own1", "Alpha"), ("own2", "Beta")):
        counters = [{"name": "Life", "start": [5], "min": 0, "max": 9}]
        described = {"title": title, "players": [2, 6], "counters": counters}
        device.app.settings.replace(slot, json.dumps(described).encode())
    play(player, "cut; start alpha; press b; choose Home; choose Beta; press up a")
    play(player, "press b; choose Home; choose Earlier games; choose Alpha; choose Resume")
    play(player, "press b; choose End game; press a; choose Rematch; choose Change setup")
    play(player, "press up up up a")
    setups = device.app.settings["setups"]
    assert (setups["own1"]["players"], setups["own2"]["players"]) == (5, 3)


def test_a_timer_set_at_home_does_not_start_in_a_game(player, device):
    play(player, "choose Dice and tools; choose Turn timer; press a b; start berserk")
    play(player, "press a a a")
    assert on_table(player) and not device.app.timer.due


def test_a_games_timer_outlasts_a_power_cut_and_times_a_rematchs_first_turn(player, device):
    play(player, "start unmatched; press b; choose Dice and tools; choose Turn timer; press a b")
    play(player, "cut; wait 60100; expect Time is up; press b; choose End game; press a")
    play(player, "choose Rematch; choose Same setup; wait 60100; expect Time is up")
    player.start("counters")
    assert not device.app.timer.due


def test_a_game_that_is_left_lets_its_pieces_go(player, device):
    player.start("unmatched")
    table = device.app.running.session.table
    player.go_home()
    assert {kind for _, kind, _ in table.snapshot()} == {"game", "seat"}


def end_as(player, result):
    play(player, f"press b; choose End game; choose {result}")


def test_a_draw_leaves_a_series_level_and_a_shared_win_leaves_it_one_of_rivals(player):
    player.start("counters")
    for result in ("Player 1 wins", "Player 2 wins"):
        end_as(player, result)
        play(player, "choose Rematch; choose Same setup")
    end_as(player, "Draw")
    play(player, "expect Draw; expect 1-1; choose Rematch; choose Same setup")
    end_as(player, "All win together")
    player.expect("2-2")


def test_a_series_follows_people_who_change_seats(club):
    play(club, "choose Unmatched; choose Duel; choose Choose names; choose Ann; choose Bob")
    club.press("a", "a")
    end_as(club, "Medusa wins")
    play(club, "choose Rematch; choose Same setup; press b; choose Names; press a; choose Bob")
    club.press("b", "b")
    end_as(club, "Medusa wins")
    play(club, "expect Bob wins; expect 1-1")
