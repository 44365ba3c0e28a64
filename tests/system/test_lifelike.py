"""Every example at eight chattering presses a second, while the firmware's work takes time."""

import pytest

from benchmarks.logs import stored_games
from benchmarks.replay import example, perform
from tallybox_device.boards.pins import KEYS
from tallybox_device.serial import frames
from tallybox_engine.cpython.memory_log import MemoryLog
from tallybox_engine.log import record
from tallybox_host.sim import examples
from tallybox_host.sim.player import Player


def story(log):
    """What was done, without when."""
    records = [found for _, found in record.scan(MemoryLog(log))]
    return [
        (kind, body[record.NAME : record.CHANGES] if kind == record.MOVE else None)
        for kind, body in records
        if kind in (record.MOVE, record.UNDO, record.REDO)
    ]


def tapped(steps):
    """A key is held while one watches the number, so this hand taps instead."""
    for step in steps:
        held = step.action in KEYS and step.ms > 400
        yield from [step._replace(ms=60)] * (1 + len(range(400, step.ms, 120))) if held else [step]


@pytest.mark.parametrize("hand", range(4))
@pytest.mark.parametrize("id", examples())
def test_every_press_counts_once(make_board, id, hand):
    """Between presses the hand never waits for the picture.

    In half of the runs the PC reads a log meanwhile."""
    name, kilobytes = (("pico", 320), ("esp32", 192))[hand % 2]
    board = make_board(name, heap=kilobytes * 1024, lifelike=True, recorder=False)
    board.hand = hand
    stored = stored_games(1, 30)
    read = f"read {next(iter(stored)).split('.')[2]} 0 768".encode()
    board.image.put(stored)
    board.power_on()
    player = Player(board)
    for number, step in enumerate(tapped(example(id).steps)):
        if hand >= 2:
            board.incoming += frames.encode(frames.REQUEST, number, read)
        if step.action == "wait":  # or a cut could come before the last change has settled
            board.catch_up()
        perform(player, step)
    board.power_off()
    logs = {
        name: data for name, data in board.image.files("tallybox").items() if name not in stored
    }
    first = min((name.split("/")[-1], logs[name]) for name in logs if name.endswith(".log"))[1]
    assert story(first) == story(example(id).log) != []


def test_a_script_can_choose_by_what_the_screen_says(make_board):
    with make_board(lifelike=True) as board:
        player = Player(board)
        player.start("unmatched")
        player.press("down")
        player.expect("15")
