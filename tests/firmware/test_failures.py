"""Bugs, a full heap and Ctrl-C: the game is kept, and the device goes on by itself."""

import shutil
import sys

import pytest

from support.pressing import menu
from support.wire import Wire
from tallybox_device.input.keys import RIGHT
from tallybox_engine import games
from tallybox_host.problem import Problem
from tallybox_host.sim.cpython import CPythonDevice
from tallybox_host.sim.player import Player


def folders(device):
    logs = sorted(device.data.rglob("*.log"), key=lambda path: path.name)
    return [path.parent.name for path in logs]


def first_number(device):
    return int(next(text for text in device.screen() if text.isdigit()))


def failing(error):
    def fail(*_):
        raise error

    return fail


@pytest.mark.parametrize("error", [MemoryError, ZeroDivisionError])
def test_after_a_step_that_fails_the_table_is_back_with_every_move(
    player, device, monkeypatch, error
):
    player.start("unmatched")
    monkeypatch.setattr(games.load("unmatched"), "opens", failing(error))
    for left in ("15", "14", "13", "12"):
        with pytest.raises(Problem, match=error.__name__):
            player.press("down", "a")
        player.expect("Error. Games are kept")
        player.expect(left)
    assert error.__name__ in device.app.settings.documents.read("crash")


@pytest.mark.parametrize("error", [MemoryError, ZeroDivisionError])
def test_a_game_that_cannot_be_shown_is_kept_and_not_offered(player, device, monkeypatch, error):
    player.start("unmatched")
    player.press("down", "right")
    with monkeypatch.context() as patch:
        patch.setattr(games.load("unmatched"), "areas", failing(error))
        with pytest.raises(Problem, match=error.__name__):
            player.cut()
        player.expect("Something went wrong")
        player.press("a")
        assert not player.shows("Continue")
        player.cut()
        assert device.probe("screen") == "home"
    for item in ("Earlier games", "Unmatched", "Resume"):
        player.choose(item)
    player.expect("15")


def test_a_new_game_that_fails_at_once_leaves_the_one_before_it_paused(player, device, monkeypatch):
    player.start("unmatched")
    monkeypatch.setattr(games.load("counters"), "areas", failing(ZeroDivisionError))
    with pytest.raises(Problem, match="ZeroDivisionError"):
        player.start("counters")
    player.press("a")
    player.choose("Earlier games")
    player.expect("1. Unmatched")
    assert folders(device) == ["paused", "paused"]


def test_power_on_mends_a_folder_with_several_running_games(player, device):
    player.start("unmatched")
    menu(player, "End game", "Medusa wins", "Home")
    player.start("unmatched")
    player.start("counters")
    player.rest()
    device.power_off()
    for path in list(device.data.rglob("*.log")):
        shutil.move(path, device.data / "tallybox" / "now" / path.name)
    player.cut()
    player.expect("20")
    player.settle()
    assert folders(device) == ["games", "paused", "now"]


@pytest.mark.parametrize("setup", ["Same setup", "Change setup"])
def test_a_rematch_after_a_damaged_header_asks_the_setup_again(player, device, setup):
    player.start("unmatched")
    player.rest()
    log = next(device.data.rglob("*.log"))
    log.write_bytes(log.read_bytes().replace(b"duel", b"dual", 1))
    player.cut()
    menu(player, "End game", "Medusa wins", "Rematch", setup, "Duel", "Medusa", "King Arthur")
    assert device.probe("screen") == "table"


def test_ctrl_c_at_any_line_loses_no_settled_move(tmp_path):
    traced = ("journal.py", "session.py", "running_game.py", "saver.py")

    def interrupt_at(count, device):
        def trace(frame, event, _):
            nonlocal count
            if not frame.f_code.co_filename.endswith(traced) or frame.f_code.co_name in idle:
                return None
            count -= event == "line"
            if count < 0:
                raise KeyboardInterrupt
            return trace

        device.app.board.contacts.presses.append(RIGHT)
        sys.settrace(trace)
        try:
            for _ in range(200):
                device.app.board.sleep(device.loop.tick())
            return False
        except KeyboardInterrupt:
            sys.settrace(None)
            device.app.save()  # as run() does
            return True
        finally:
            sys.settrace(None)

    idle = ("due", "unsaved", "unnoted", "size", "is_unsaved")
    with CPythonDevice(tmp_path) as device:
        player, count, outcomes = Player(device), 0, []
        player.start("counters")
        player.cut()
        while True:
            before = first_number(device)
            player.press("up")
            if not interrupt_at(count, device):
                break
            device.power_off()
            player.cut()
            assert not player.shows("Damaged")
            outcomes.append(first_number(device) - before)
            count += 1
    assert len(outcomes) > 50 and set(outcomes) == {1}


def test_a_picture_that_finds_no_memory_takes_that_of_the_sync(player, device, monkeypatch):
    player.start("unmatched")
    menu(player, "Rules")
    player.press("a")
    page = device.screen()
    player.press("b")
    Wire(device).link()
    say = device.app.canvas.words.say

    def short_of_memory(phrase, *rest):
        if device.app.listener.server and phrase != ("text", page[0]) and page[1] not in phrase[1]:
            raise MemoryError
        return say(phrase, *rest)

    monkeypatch.setattr(device.app.canvas.words, "say", short_of_memory)
    player.press("a")
    assert device.screen() == page and not device.app.listener.server
    assert Wire(device).link().hello.device
