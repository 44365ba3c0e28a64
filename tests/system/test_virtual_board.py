"""The virtual board is as hostile as a real one, and measures what it says."""

import subprocess

import pytest

from tallybox_device.boards.pins import recognise
from tallybox_host.problem import Problem
from tallybox_host.sim.device import Build
from tallybox_host.sim.oled import EmulatedOled
from tallybox_host.sim.player import Player


def typed(board, data, until):
    board.outgoing.clear()
    board.incoming += data
    for _ in range(5000):
        board.advance(2)
        if until in board.outgoing:
            return bytes(board.outgoing)
    raise AssertionError(board.outgoing)


def test_the_firmware_gets_the_heap_that_was_asked_for(make_board, micropython):
    code = "import gc; gc.collect(); print(gc.mem_free())"
    bare = int(subprocess.check_output([micropython, "-X", "heapsize=224k", "-c", code]))
    with make_board(blank=True) as board:
        typed(board, b"\x01", b"exit\r\n>")
        free = int(typed(board, code.encode() + b"\x04", b"\x04\x04>")[2:].split()[0])
    # littlefs has its buffers there, as on a board, and the pools for its names are paid for.
    assert bare - 6000 < free + 2540 * 11 < bare + 1500


def test_a_heap_that_is_too_small_fails_the_script(make_board):
    with make_board(heap=100 * 1024) as board, pytest.raises(Problem, match="MemoryError"):
        Player(board).start("unmatched")


def test_a_damaged_image_is_named_and_left_alone(make_board):
    board = make_board()
    board.image.path.write_bytes(damaged := bytes(4096 * 352))
    with pytest.raises(Problem, match=r"flash\.img is damaged"):
        board.power_on()
    assert board.image.path.read_bytes() == damaged


def test_an_esp32_prints_rom_noise_at_115200_baud(make_board):
    with make_board("esp32") as board:
        early = len(board.outgoing)
        board.advance(6)
        assert len(board.outgoing) - early == pytest.approx(69, abs=1)
        board.advance(100)
        assert b"rst:0x1" in board.outgoing and b"\xff" in board.outgoing


@pytest.mark.parametrize(("name", "drops"), [("esp32", True), ("pico", False)])
def test_only_an_esp32s_ring_overflows_in_a_flash_stall(make_board, name, drops):
    with make_board(name, erase_ms=400) as board:
        player = Player(board)
        board.advance(5000)
        erases = board.counters().erases
        player.press("down", "a")
        player.wait(5000)
        while board.counters().erases == erases:
            board.incoming[:] = b"x" * 30_000
            player.press("a")
            player.rest()
        player.wait(5000)
        assert bool(board.console.dropped) == drops and not board.incoming


@pytest.mark.parametrize("name", ["pico", "esp32"])
def test_a_tap_wholly_inside_a_slow_erase_counts(make_board, name):
    with make_board(name, lifelike=True, erase_ms=120) as board:
        player = Player(board)
        player.start("counters")
        for late in range(40):
            player.press("up")
            player.wait(150)  # two keys inside one slow save may swap: see design.md
            player.press("right", "left")
            player.wait(240 + late)  # the save begins 300 ms after the release
        player.settle()
        assert "60" in board.screen()


def test_ctrl_c_the_prompt_and_both_resets(make_board):
    with make_board() as board:
        Player(board).start("unmatched")
        assert b"KeyboardInterrupt" in typed(board, b"\x03", b">>> ")
        assert b"print(6 * 7)\r\n42\r\n" in typed(board, b"print(6 * 7)\r", b"42\r\n>>> ")
        typed(board, b"\x04", b"MPY: soft reboot")
        board.advance(100)
        assert "Medusa" in board.screen()
        typed(board, b"\x03\x01", b"raw REPL; CTRL-B to exit\r\n>")
        printed = typed(board, b"\x04", b"exit\r\n>")
        assert printed == b"OK\r\nMPY: soft reboot\r\nraw REPL; CTRL-B to exit\r\n>"
        assert board.at_prompt
        typed(board, b"import machine; machine.reset()\x04", b"OK")
        for _ in range(2000):
            board.advance(2)
            if not board.at_prompt:
                break
        board.advance(100)
        assert "Medusa" in board.screen()


def test_the_counters_follow_a_press_and_a_save(make_board):
    with make_board() as board:
        player = Player(board)
        player.start("unmatched")
        board.watch(False)
        before = board.counters()
        player.press("down")
        pressed = board.counters()
        assert pressed.erases == before.erases and not board.screen()
        player.settle()
        assert board.counters().erases > pressed.erases
        assert board.counters().programs > pressed.programs


@pytest.mark.parametrize("name", ["esp32", "esp32-c3", "esp32-s3"])
def test_each_esp32_plays_with_a_reset_pin_across_the_tick_counters_wrap(make_board, name):
    oled = EmulatedOled("ssd1309", 0x3D, reset_pin=True)
    board = make_board(build=Build(name, {"reset": 2}, oled, ticks=(1 << 30) - 1500))
    options = b'{"pins": {"reset": 2}, "stamp": "1", "settings": {"display": "ssd1309"}}'
    board.image.put({"tallybox.json": options})
    with board:
        player = Player(board)
        player.start("unmatched")
        player.press("down", "down")
        player.settle()
        player.cut()
        player.expect("14")


@pytest.mark.parametrize(
    ("chip", "name"),
    [
        *((chip, "pico") for chip in ("RP2040", "RP2350", "RP2350-RISCV")),
        *((chip, "esp32") for chip in ("ESP32", "ESP32-UNICORE", "ESP32-D2WD", "ESP32-PICO-D4")),
        *((chip, "esp32-c3") for chip in ("ESP32C3", "ESP32-C3", "ESP32-C3FH4")),
        *((chip, "esp32-s3") for chip in ("ESP32S3", "ESP32-S3", "ESP32-S3-PICO-1-N8R2")),
        *((chip, "") for chip in ("ESP32-S2", "ESP32-C6", "ESP32-P4", "STM32F405RG")),
    ],
)
def test_the_chip_names_of_micropythons_builds_are_recognised(chip, name):
    assert recognise(f"A board with SPIRAM with {chip}") == name
