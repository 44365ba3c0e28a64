"""`tallybox flash`."""

import json
import struct
import sys
from pathlib import Path

import pytest

from tallybox_host.build import board_files
from tallybox_host.device import ports
from tallybox_host.flash import board as raw
from tallybox_host.flash import images, install, renew
from tallybox_host.sim.device import Build
from tallybox_host.sim.micropython import PICO_W
from tallybox_host.sim.player import Player
from tallybox_host.sim.port import open_port

APP = "tallybox_device/app.mpy"


def files(board):
    board.power_off()
    return board.image.files()


def in_folder(folder):
    paths = filter(lambda path: path.is_file(), folder.rglob("*"))
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


@pytest.fixture
def played(make_board):
    def played(*arguments, **options):
        with make_board(*arguments, **options) as board:
            player = Player(board)
            player.start("unmatched")
            player.press("down", "right")
        return board

    return played


def test_a_folder_gets_exactly_the_boards_files(run, tmp_path):
    run("flash", "--to", tmp_path / "root")
    there = in_folder(tmp_path / "root")
    assert there == board_files.firmware()
    assert {name for name in there if not name.endswith(".mpy")} == {"main.py", "tallybox.pack"}


def test_the_firmware_takes_at_most_120_blocks(make_board):
    assert make_board("esp32").image.used_blocks() <= 120


def test_an_update_at_115200_baud_mends_and_tidies_and_keeps_the_games(played, plugged, run):
    board = played("esp32")
    before = files(board) | {"notes.txt": b"mine"}
    stale = {"tallybox_device/app.py": b"1/0", "tallybox_engine/old/gone.mpy": b"M"}
    board.image.put(stale | {APP: before[APP][:-1] + b"?", "notes.txt": b"mine"})
    with plugged(board) as port:
        assert "verified 1 of" in run("flash", "--port", port).out
        assert "verified 0 of" in run("flash", "--port", port).out
    Player(board).expect("15")
    assert files(board) == before and not board.console.dropped


def test_a_flash_over_the_released_firmware_leaves_nothing_stale(played, plugged, run):
    board, released = played(), Path(__file__).parents[1] / "released" / "1"
    before = files(board)
    old = dict.fromkeys((released / "firmware-files.txt").read_text().split(), b"M\6old")
    old["main.py"] = (released / "main.py.txt").read_bytes()
    board.image.put(old, remove=("tallybox_engine", "tallybox_device"))
    with plugged(board) as port:
        assert "is running" in run("flash", "--port", port).out
    Player(board).expect("15")  # a stale folder would be imported in place of a new file
    assert files(board) == before


def test_a_flash_that_lost_power_is_mended_by_running_it_again(played, plugged, run, monkeypatch):
    monkeypatch.setattr(raw, "ANSWER_S", 1.5)
    board = played(erase_ms=1)
    before = files(board)
    board.image.put({}, remove=("tallybox_engine/games",))
    cut = type(board)(board.data, blank=True, cut_at=25, torn=True)
    with cut, plugged(cut) as port:
        assert "Lost the board" in run("flash", "--port", port, status=1).err
    assert files(board)["main.py"] == install.UNFINISHED
    with plugged(board) as port:
        assert "interrupted" in run("doctor", "--port", port, status=1).err
        run("flash", "--port", port)
    assert files(board) == before


def test_a_damaged_copy_is_noticed_and_never_run(played, plugged, run, monkeypatch):
    board, write = played(), raw.Board.write
    board.image.put({}, remove=(APP,))
    monkeypatch.setattr(
        raw.Board,
        "write",
        lambda self, path, data, sent: write(self, path, data[path == APP :], sent),
    )
    with plugged(board) as port:
        assert f"{APP} arrived damaged" in run("flash", "--port", port, status=1).err
    assert files(board)["main.py"] == install.UNFINISHED


def test_another_programs_main_is_replaced_only_when_asked_and_is_kept(make_board, plugged, run):
    board, theirs = make_board(), b"import time\nwhile True:\n    time.sleep(1)\n"
    board.image.put({"main.py": theirs, "main.py.old": b"older"})
    before = files(board)
    with plugged(board) as port:
        assert "--yes" in run("flash", "--port", port, status=1).err
    assert files(board) == before
    with plugged(board) as port:
        assert "main.py.old1" in run("flash", "--port", port, "--yes").out
    assert files(board) == before | board_files.firmware() | {"main.py.old1": theirs}


@pytest.mark.parametrize(("answer", "status"), [(True, 0), (False, 1)])
def test_on_a_terminal_it_asks(run, tmp_path, monkeypatch, answer, status):
    (tmp_path / "main.py").write_text("print('mine')")
    monkeypatch.setattr(sys.stdin, "isatty", lambda: True)
    monkeypatch.setattr("click.confirm", lambda *_, **__: answer)
    run("flash", "--to", tmp_path, status=status)
    assert (tmp_path / ("main.py.old" if answer else "main.py")).read_text() == "print('mine')"


@pytest.mark.parametrize(
    ("options", "arguments", "told"),
    [
        ({"release": "1.23.0"}, [], "1.24 or later.\nGet the latest .uf2 from"),
        ({"blocks": 60}, [], "kB free, and needs"),
        ({"machine": "A board with ESP32-C6"}, [], "no pin table"),
        ({}, ["--board", "esp32"], "This board is pico"),
        (PICO_W, ["--pin", "battery=29", "--battery", "3aa"], "radio"),
        (PICO_W, ["--battery", "3aa"], "--pin battery=GPIO"),
    ],
)
def test_a_refusal_changes_nothing(make_board, plugged, run, options, arguments, told):
    board = make_board(blank=True, **options)
    with plugged(board) as port:
        assert told in run("flash", "--port", port, *arguments, status=1).err
    assert not files(board)


def test_pins_are_remembered_and_settings_apply_once(make_board, plugged, run):
    board = make_board(build=Build("pico", {"sda": 2, "scl": 3, "down": 18}))
    pins = ["--pin", "sda=2", "--pin", "SCL=GP3", "--pin", "down=18"]
    with plugged(board) as port:
        assert "No display answers" in run("flash", "--port", port).out
        assert "No display" not in run("flash", "--port", port, *pins, "--language", "ru").out
    player = Player(board)
    for label in ("Настройки", "Язык", "English"):
        player.choose(label)
    with plugged(board) as port:
        run("flash", "--port", port, "--battery", "3aa")
    player.choose("Settings")
    options = json.loads(files(board)["tallybox.json"])
    assert options["pins"] == {"sda": 2, "scl": 3, "down": 18, "battery": 29}


def test_pins_and_the_battery_go_back_to_their_defaults(run, tmp_path):
    run("flash", "--to", tmp_path, "--board", "pico", "--pin", "a=2", "--battery", "lipo")
    run("flash", "--to", tmp_path, "--pin", "a=default", "--battery", "none")
    assert json.loads((tmp_path / "tallybox.json").read_text()) == {"board": "pico"}


@pytest.mark.parametrize(
    ("name", "pin", "reason"),
    [
        ("esp32", "up=34", "no pull-up"),
        ("esp32", "a=6", "flash chip"),
        ("esp32", "b=1", "console"),
        ("esp32", "sda=12", "booting"),
        ("esp32", "up=24", "does not exist"),
        ("esp32", "up=33", "both up and down"),
        ("esp32-c3", "a=18", "USB"),
        ("esp32-s3", "a=27", "flash chip"),
        ("pico", "up=25", "used on the board"),
        ("pico", "up=29", "supply"),
        ("pico", "sda=2", "no I2C bus"),
        ("pico", "battery=26", "--battery"),
        ("pico", "start=3", "The names are"),
        ("pico", "up=-1", "Write it as"),
    ],
)
def test_a_pin_that_cannot_work_is_refused_with_the_reason(run, tmp_path, name, pin, reason):
    told = run("flash", "--to", tmp_path / "root", "--board", name, "--pin", pin, status=1).err
    assert reason in told and not (tmp_path / "root").exists()


def test_a_strapping_pin_is_allowed_with_a_warning(run, tmp_path):
    assert "boots" in run("flash", "--to", tmp_path, "--board", "esp32-c3", "--pin", "up=2").out


def uf2(path, family=0xE48BFF56, blocks=3):
    head = [0x0A324655, 0x9E5D5157, 0x2000, 0x10000000, 256]
    parts = (struct.pack("<8I476xI", *head, at, 3, family, 0x0AB16F30) for at in range(blocks))
    path.write_bytes(b"".join(parts))
    return path


def esp_image(path, chip):
    path.write_bytes(struct.pack("<B11xH200x", 0xE9, chip))
    return path


@pytest.fixture
def silent_port(monkeypatch):
    monkeypatch.setattr(raw, "ENTER_S", 0.1)
    monkeypatch.setattr(renew.link, "GREETING_S", 0.1)
    port = open_port()
    yield port.name
    port.close()


@pytest.fixture
def boot_drive(tmp_path, monkeypatch):
    drive = tmp_path / "media" / "RPI-RP2"
    drive.mkdir(parents=True)
    (drive / "INFO_UF2.TXT").write_text("UF2 Bootloader v3.0\nBoard-ID: RPI-RP2\n")
    monkeypatch.setattr(images, "MOUNTS", [f"{drive.parent}/*"])
    monkeypatch.setattr(ports, "_usb_ports", list)
    return drive


def test_a_blank_esp32_is_told_which_image_to_get(run, silent_port):
    told = run("flash", "--port", silent_port, "--board", "esp32-c3", status=1).err
    assert "No MicroPython" in told and "download/ESP32_GENERIC_C3/" in told


def test_a_blank_pico_takes_its_image_and_then_tallybox(
    run, boot_drive, tmp_path, make_board, plugged, monkeypatch
):
    assert "download/RPI_PICO/" in run("flash", status=1).err
    wrong, short = uf2(tmp_path / "2.uf2", 0xE48BFF59), uf2(tmp_path / "short.uf2", blocks=2)
    assert "not an RP2040" in run("flash", "--image", wrong, "-y", status=1).err
    assert "cut short" in run("flash", "--image", short, "-y", status=1).err
    assert "no whole image" in run("flash", "--image", __file__, status=1).err
    image, copy = uf2(tmp_path / "pico.uf2"), boot_drive / "firmware.uf2"
    assert "--yes" in run("flash", "--image", image, status=1).err and not copy.exists()
    with plugged(make_board()) as port:
        monkeypatch.setattr(ports, "candidates", lambda: {port: "Pico"} if copy.exists() else {})
        assert "is running" in run("flash", "--image", image, "--yes").out
    assert copy.read_bytes() == image.read_bytes()


@pytest.fixture
def esptool_calls(tmp_path, monkeypatch):
    """No ROM loader is emulated, so a recorder stands in for esptool."""
    calls = tmp_path / "calls"
    code = f"import sys; open({str(calls)!r}, 'a').write(' '.join(sys.argv[1:]))"
    monkeypatch.setattr(images, "esptool", lambda: [sys.executable, "-c", code])
    return calls


def test_a_working_esp32_is_synced_first_and_not_erased(
    played, plugged, run, tmp_path, esptool_calls
):
    with plugged(played("esp32")) as port:
        wrong = esp_image(tmp_path / "c3.bin", 5)
        assert "ESP32_GENERIC/" in run("flash", "--port", port, "--image", wrong, status=1).err
        assert not esptool_calls.exists()
        image = esp_image(tmp_path / "esp32.bin", 0)
        assert "Synced" in run("flash", "--port", port, "--image", image).out
    assert esptool_calls.read_text() == f"--chip esp32 --port {port} write-flash 0x1000 {image}"
    assert "Medusa" in run("list").out


def test_a_silent_esp32_is_erased_only_after_a_warning(run, silent_port, tmp_path, esptool_calls):
    command = ["flash", "--port", silent_port, "--image", esp_image(tmp_path / "s3.bin", 9)]
    assert "erased" in run(*command, status=1).err and not esptool_calls.exists()
    assert "Press RESET" in run(*command, "--yes", status=1).err
    assert "--chip esp32s3" in esptool_calls.read_text()
    assert "write-flash --erase-all 0 " in esptool_calls.read_text()


def test_the_real_esptool_understands_the_command(tmp_path, capfd):
    pytest.importorskip("esptool")
    image = images.examine(esp_image(tmp_path / "c3.bin", 5))
    with pytest.raises(images.Problem, match="hold BOOT"):
        images.write_with_esptool(image, str(tmp_path / "no-port"), erase=True)
    printed = "".join(capfd.readouterr())
    assert "Could not open" in printed and "Usage" not in printed
