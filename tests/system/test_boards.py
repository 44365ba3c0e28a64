"""A board of the pin table is known wherever docs/design.md says to add it."""

import pytest

from tallybox_device.boards.pins import PINS, recognise, wiring
from tallybox_host.install.images import ESP_CHIPS
from tallybox_host.install.wiring import CHIPS, check_each
from tallybox_host.sim.guest.chip import MACHINES


@pytest.mark.parametrize("board", sorted(set(PINS) - {"pi"}))
def test_a_board_is_recognised_can_be_flashed_and_has_pins_that_work(board):
    assert recognise(MACHINES[board]) == board
    assert board in CHIPS
    assert board in ESP_CHIPS or board == "pico"
    check_each(board, MACHINES[board], wiring(board, {}))
