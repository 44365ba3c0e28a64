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


def test_an_unmatched_turn_takes_one_press_an_action_and_none_for_a_combat(run, player):
    run("start unmatched; press b; choose Turns and actions; choose Medusa; wait 2500; press right")
    run("press up up; wait 2000; expect ▶King Arthur")
    run("press up a; expect Who is attacked?; press a; expect Attack on Medusa; press a")
    run("wait 2500; expect ▶Medusa; press up up; wait 2000; expect ▶King Arthur")
