"""A panel whose VCC is missing or swapped holds its bus low."""

import pytest

from tallybox_host.sim.device import Build
from tallybox_host.sim.guest.chip import VirtualChip
from tallybox_host.sim.player import Player


def stuck(board, lines=("sda", "scl"), low=True):
    for line in lines:
        board.set_key(line, low)
    return board


@pytest.mark.parametrize(
    ("board", "count", "ms"), [("esp32", 1, 1000), ("esp32", 135, 13_600), ("pico", 135, 50)]
)
def test_the_emulated_hardware_bus_blocks_as_its_port_does(board, count, ms):
    wires = Build(board).wires
    chip = stuck(VirtualChip(board, wires, b"", 1, lambda *_: True))
    sda, scl = (chip.machine.Pin(wires[line]) for line in ("sda", "scl"))
    with pytest.raises(OSError, match="110"):
        chip.machine.I2C(0, sda, scl, 400_000).writeto(0x3C, bytes(count))
    assert chip.now == ms


def test_flash_doctor_and_sync_work_and_name_the_cause(make_board, plugged, run):
    with plugged(stuck(make_board("esp32"))) as port:
        for command, status in (("sync", 0), ("doctor", 1), ("flash", 0)):
            result = run(command, "--port", port, status=status)
            assert "stuck low, as when its VCC is missing" in result.out + result.err, command


def test_a_low_sda_is_named_though_it_reads_as_an_acknowledge(make_board, plugged, run):
    with plugged(stuck(make_board("esp32"), ["sda"])) as port:
        assert "stuck low" in run("doctor", "--port", port, status=1).err


@pytest.mark.parametrize("name", ["esp32", "pico"])
def test_presses_count_while_the_bus_is_stuck(make_board, name):
    with make_board(name) as board:
        player = Player(board)
        player.start("unmatched")
        player.wait(4000)
        stuck(board)
        for _ in range(12):
            for down, ms in ((True, 40), (False, 73)):
                board.set_key("down", down)
                board.advance(ms)
        stuck(board, low=False)
        player.settle()
        assert {"16", "4"} & set(player.screen()) == {"4"}
        assert board.oled.lit


def test_a_module_that_never_acknowledges_is_told_from_a_stuck_bus(make_board, plugged, run):
    board = make_board()
    board.oled.plugged = False
    with plugged(board) as port:
        told = run("doctor", "--port", port, status=1).err
    assert "diode D2" in told and "stuck" not in told
