"""What the five games need from the device's flows, played by its keys."""

import pytest

from tallybox_host.sim import script


@pytest.fixture
def run(player):
    """Plays a key script in which ; is a new line."""

    def run(text):
        lines = script.parse(text.replace(";", "\n").encode(), "test")
        script.run(lines, player, lambda text: None, lambda picture, path: None)

    return run


FALLEN = "start unmatched; hold down 5000; wait 2000; expect Game over?"


def test_play_on_holds_across_a_cut_and_one_undo_takes_back_the_slip(run):
    run(f"{FALLEN}; choose Play on; cut; expect Harpy; press b; expect Undo Medusa -16")
    run("press a; wait 3000; expect 16")


def test_redo_of_the_last_blow_asks_again_after_play_on(run):
    run(f"{FALLEN}; choose Play on; press b a b; choose Redo; expect Game over?")


def test_a_deck_that_runs_out_after_play_on_asks_again_and_one_b_leaves(run, player):
    run("start bohnaparte; press a; choose Deck ran out; press up up up a; choose Play on")
    run("press a; choose Deck ran out; expect The game ends; press a; expect End now?; press b")
    assert player.device.probe("screen") == "table"


def test_play_on_after_an_election_goes_on_with_the_crows(run):
    run("start inis; press a; choose Can I claim?; press a right right a; choose Take it")
    run("press a; choose Assembly; press a a; cut; expect elects; choose Play on")
    run("choose Clockwise; expect Round 1")


def test_a_rematch_keeps_a_changed_full_health_and_a_new_game_does_not(run, player):
    run("start unmatched; press b; choose Change full health; choose Medusa; press up up up a")
    for _ in range(2):
        run("press b; choose End game; press a; choose Rematch; choose Same setup")
        run("wait 3000; cut; expect 19")
    run("start unmatched; expect 16")
    assert not player.shows("19")


def test_counting_turns_is_remembered_until_it_is_stopped(run, player):
    run("start unmatched; press b; choose Turns and actions; choose King Arthur; wait 3000; cut")
    run("start unmatched; expect ▶Medusa; cut; expect ▶Medusa")
    run("press b; choose Turns and actions; choose Do not count turns; start unmatched")
    assert not player.shows("▶")


@pytest.mark.parametrize("more", ["left", "down up", "right", "right right"])
def test_bohnaparte_shows_the_pass_that_its_banner_names(run, more):
    run(f"choose Bohnaparte; press {more} a a; expect 1/4; press a; choose Deck ran out")
    run("press a; expect Pass 2 of 4 starts; wait 3000; expect 2/4")


@pytest.mark.parametrize(
    ("game", "first"),
    [
        ("unmatched; press b; choose End game; press a", "1. Medusa: 16 (health)"),
        ("berserk; press b; choose End game; press a", "1. Player 1: 26 (life)"),
        ("bohnaparte; press right up b; choose End game; press a", "1. Player 1: 1 (points)"),
        ("counters; press up b; choose End game; choose Most health", "1. Player 1: 21 (health)"),
    ],
)
def test_a_result_says_what_it_counts_and_so_does_earlier_games(run, game, first):
    run(f"start {game}; expect {first}; choose Home; choose Earlier games; press a; expect {first}")


def test_a_report_that_waits_for_a_says_so(run):
    run("start berserk; press a a; expect apply")
    run("start tenno; press a; choose 9; choose Player 2; choose 1; expect apply")


def test_an_unmatched_turn_takes_one_press_an_action_and_none_for_a_combat(run, player):
    run("start unmatched; press b; choose Turns and actions; choose Medusa; wait 2500")
    run("press up up; wait 2000; expect ▶King Arthur")
    run("press up a; expect Who is attacked?; press a; expect Attack on Medusa; press a")
    run("wait 2500; expect ▶Medusa; press up up; wait 2000; expect ▶King Arthur")
