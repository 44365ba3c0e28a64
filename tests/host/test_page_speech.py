"""What the simulator's page gives a screen reader."""

from tallybox_host.sim.page.speech import speech


def test_the_table_keeps_names_with_numbers_and_a_change_is_the_cursors(player, device):
    player.start("unmatched")
    table = "Medusa: 16, Harpy 3 | King Arthur: 18, Merlin 7"
    assert speech(device) == ("Medusa: 16", table)
    player.press("left", "down", "down")
    assert speech(device) == ("King Arthur, Merlin: 5 (-2)", table)
    player.settle()
    assert speech(device) == ("King Arthur, Merlin: 5", table.replace("7", "5"))


def test_a_banner_is_read_and_is_not_the_cursor(player, device):
    player.start("unmatched")
    player.press("down", "b", "a")
    assert speech(device).cursor == "Medusa: 16"
    assert speech(device).screen.startswith("Undone: Medusa -1 | Medusa: 16")


def test_a_list_says_which_item_the_cursor_is_on(player, device):
    player.start("unmatched")
    player.press("b", "down")
    assert speech(device).cursor == f"Nothing to redo, 2/{len(device.probe('options'))}"


def test_each_dial_is_read_with_its_caption(player, device):
    player.start("unmatched")
    player.press("a")
    before = speech(device).screen
    player.press("up", "up", "right")
    assert "| attack 3 | defence 2 |" in before
    assert "| attack 5 | defence 3 |" in speech(device).screen


def test_a_form_says_its_row_and_value(player, device):
    player.choose("Bohnaparte")
    player.press("right")
    assert speech(device).cursor == "Players 5"
    assert "| Players 5 |" in speech(device).screen
