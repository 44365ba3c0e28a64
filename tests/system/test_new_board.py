"""`tallybox flash` where MicroPython itself has to be installed.

No boot loader is emulated: a folder stands for a Pico's drive, a script for esptool, and a server
on loopback for the download site.
"""

import http.server
import json
import struct
import sys
import threading
from pathlib import Path
from types import SimpleNamespace

import pytest

from benchmarks.logs import stored_games
from tallybox_host.build import board_files, compiler
from tallybox_host.install import board as raw
from tallybox_host.install import (
    boot_drive,
    esp_loader,
    images,
    install,
    install_micropython,
    safe_copy,
    talk,
)
from tallybox_host.link import ports
from tallybox_host.problem import Problem
from tallybox_host.sim.micropython import PICO_W
from tallybox_host.sim.player import Player
from tallybox_host.sim.port import open_port

RP2040, RP2350, ABSOLUTE = 0xE48BFF56, 0xE48BFF59, 0xE48BFF57
FLASH, STORAGE = 0x10000000, 0x100A0000
STAMP = "-20260406-v1.28.0"


def block(address, number, count, family, page):
    head = [0x0A324655, 0x9E5D5157, 0x2000, address, 256, number, count, family]
    return struct.pack("<8I476sI", *head, page, 0x0AB16F30)


def uf2(family=RP2040, board="pico", version="v1.28.0", drive="MicroPython", blocks=352):
    """Three pages, with binary info as the Pico SDK lays it out."""
    program, texts = bytearray(768), {0x280: board, 0x2A0: version, 0x2C0: drive}
    struct.pack_into("<5I", program, 0x1D4, 0x7188EBF2, FLASH + 0x1F8, FLASH + 0x204, 0, 0xE71AA390)
    struct.pack_into("<3I", program, 0x1F8, FLASH + 0x210, FLASH + 0x220, FLASH + 0x230)
    struct.pack_into("<H2s2I", program, 0x210, 6, b"RP", 0xB63CFFBB, FLASH + 0x280)
    struct.pack_into("<H2s2I", program, 0x220, 6, b"RP", 0x11A9BC3A, FLASH + 0x2A0)
    struct.pack_into("<H2s3I", program, 0x230, 7, b"MP", FLASH + 0x2C0, STORAGE, blocks * 4096)
    for at, text in texts.items():
        program[at : at + len(text)] = text.encode()
    lead = block(0x10FFFF00, 0, 2, ABSOLUTE, b"\xef" * 256) * (family == RP2350)
    pages = (
        block(FLASH + 256 * n, n, 3, family, bytes(program[256 * n :][:256])) for n in range(3)
    )
    return lead + b"".join(pages)


def esp_image(chip, size=0x20):
    """A boot loader's header, and an application of one segment with its hash."""
    header = struct.pack("<BBxB8xH9xB", 0xE9, 1, size, chip, 1)
    application = header + struct.pack("<2I4s252x", 0, 256, b"\x32\x54\xcd\xab") + bytes(16 + 32)
    return header.ljust(0x10000 if chip else 0xF000, b"\xff") + application


@pytest.fixture
def saved(tmp_path):
    def saved(data, name="image"):
        (tmp_path / name).write_bytes(data)
        return tmp_path / name

    return saved


@pytest.fixture(autouse=True)
def site(monkeypatch):
    """Its `files` are served by name. One that is a tuple claims more bytes than it sends."""
    site = SimpleNamespace(files={}, asked=[])

    class Handler(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            site.asked.append(self.path[1:])
            data = site.files.get(self.path[1:], b"")
            data, missing = data if isinstance(data, tuple) else (data, 0)
            self.send_response(200 if data else 404)
            self.send_header("Content-Length", str(len(data) + missing))
            self.end_headers()
            self.wfile.write(data)

        def log_message(self, *_):
            pass

    with http.server.HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        monkeypatch.setenv("TALLYBOX_MIRROR", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        site.stop = lambda: (server.shutdown(), server.server_close())
        yield site
        server.shutdown()


@pytest.fixture(autouse=True)
def usb(monkeypatch, tmp_path):
    """`ports` gives the likely ports. Nothing that is really plugged in is seen."""
    usb = SimpleNamespace(ports=dict)
    monkeypatch.setattr(ports, "_usb_ports", list)
    monkeypatch.setattr(ports, "candidates", lambda: usb.ports())
    monkeypatch.setattr(boot_drive, "MOUNTS", [f"{tmp_path}/media/*"])
    monkeypatch.setattr(install_micropython, "LINGER_S", 0.01)
    monkeypatch.setattr(install_micropython, "APPEAR_S", 0.05)
    return usb


@pytest.fixture
def drive(tmp_path):
    """Gives the file that a copy makes."""

    def drive(id="RPI-RP2"):
        folder = tmp_path / "media" / id
        folder.mkdir(parents=True)
        (folder / "INFO_UF2.TXT").write_text(f"UF2 Bootloader v3.0\nBoard-ID: {id}\n")
        return folder / "firmware.uf2"

    return drive


@pytest.fixture
def silent(run, monkeypatch):
    """A port on which nothing answers, and which is given up at once."""
    port, enter, connect = open_port(), raw._enter, install_micropython.protocol.connect

    def refuse(name, error):
        if name == port.name:
            raise error

    monkeypatch.setattr(
        raw, "_enter", lambda line, name: refuse(name, raw.NoMicroPython(name)) or enter(line, name)
    )
    no_answer = install_micropython.protocol.NoAnswer(port.name, b"")
    monkeypatch.setattr(
        install_micropython.protocol,
        "connect",
        lambda name: refuse(name, no_answer) or connect(name),
    )
    yield port.name
    port.close()


@pytest.fixture
def esptool(tmp_path, monkeypatch):
    tool = SimpleNamespace(version="5.1.0", chip="Chip type:   ESP32-S3 (QFN56)", status=0)
    calls = tmp_path / "calls"
    calls.touch()
    tool.writes = lambda: [line for line in calls.read_text().splitlines() if "write" in line]

    def program():
        code = (
            f"import sys; open({str(calls)!r}, 'a').write(' '.join(sys.argv[1:]) + '\\n'); "
            f"print('esptool v{tool.version}\\n{tool.chip}'); sys.exit({tool.status})"
        )
        return [sys.executable, "-Sc", code]

    monkeypatch.setattr(esp_loader, "program", program)
    return tool


def test_the_addresses_are_those_of_the_download_pages(monkeypatch):
    monkeypatch.delenv("TALLYBOX_MIRROR")
    for board, machine, build in [
        ("pico", "Raspberry Pi Pico with RP2040", "RPI_PICO"),
        ("pico", "Raspberry Pi Pico W with RP2040", "RPI_PICO_W"),
        ("pico", "Raspberry Pi Pico2 with RP2350", "RPI_PICO2"),
        ("pico", "Raspberry Pi Pico 2 W with RP2350", "RPI_PICO2_W"),
        ("esp32", "", "ESP32_GENERIC"),
        ("esp32-c3", "", "ESP32_GENERIC_C3"),
        ("esp32-s3", "", "ESP32_GENERIC_S3"),
    ]:
        file = build + STAMP + (".uf2" if machine else ".bin")
        address = images.model_of(board, machine).address
        assert address == "https://micropython.org/resources/firmware/" + file


def test_one_command_and_two_answers_set_up_a_new_pico(
    run, drive, site, usb, make_board, plugged, monkeypatch
):
    copy, asked, name = drive(), [], f"RPI_PICO_W{STAMP}.uf2"
    site.files[name] = uf2(board="pico_w")
    monkeypatch.setattr(talk, "_attended", lambda: True)
    monkeypatch.setattr("click.confirm", lambda text, **_: asked.append(text) or True)
    board = make_board(blank=True, **PICO_W)
    with plugged(board) as port:
        usb.ports = lambda: {"another": "Pico"} | ({port: "Pico"} if copy.exists() else {})
        told = run("flash").out
        assert "RP2040" in told and "is running" in told
        assert len(asked) == 2 and "Pico W" in asked[0] and name in asked[1]
        assert copy.read_bytes() == site.files[name]
        copy.unlink()
        run("flash")
    assert site.asked == [name], "the image is kept"
    Player(board).expect("Unmatched")


def test_nothing_is_fetched_or_guessed_unasked(run, drive, site):
    copy = drive("RP2350")
    assert "Is it a Pico 2 W" in run("flash", "--yes", status=1).err
    told = run("flash", "--no-wireless", status=1).err
    assert f"RPI_PICO2{STAMP}.uf2" in told and "--yes" in told
    assert "used on the board" in run("flash", "--wireless", "-y", "--pin", "a=25", status=1).err
    assert "tallybox flash" in run("doctor", status=1).err
    assert not site.asked and not copy.exists()


@pytest.mark.parametrize(
    ("served", "told"),
    [
        (None, "refused"),
        (b"", "Not Found"),
        ((uf2(), 512), "cut short"),
        (b"<html>Log in</html>", "no MicroPython for the Pico"),
        (uf2()[:1024], "no MicroPython for the Pico"),
        (uf2(RP2350, "pico2"), "no MicroPython for the Pico"),
        (uf2(board="pico_w"), "no MicroPython for the Pico"),
        (uf2(drive="Other"), "no MicroPython for the Pico"),
    ],
    ids=["offline", "absent", "broken off", "page", "short", "chip", "model", "program"],
)
def test_a_failed_download_names_the_file_and_leaves_nothing(
    run, drive, site, tmp_path, served, told
):
    copy, name = drive(), f"RPI_PICO{STAMP}.uf2"
    site.files[name] = served
    if served is None:
        site.stop()
    said = run("flash", "--no-wireless", "--yes", status=1).err
    assert told in said and name in said and "--image FILE" in said
    assert not copy.exists() and not list(tmp_path.glob("home/**/*.uf2"))


def test_an_image_that_cannot_work_is_refused(run, drive, saved):
    copy = drive()
    for data, told in [
        (uf2(RP2350), "not for an RP2040"),
        (uf2()[:1024], "cut short"),
        (esp_image(0)[:-1], "cut short"),
        (b"text", "no whole image"),
    ]:
        assert told in run("flash", "--image", saved(data), "-y", status=1).err
    assert "--yes" in run("flash", "--image", saved(uf2()), status=1).err and not copy.exists()


def test_another_picos_image_is_written_only_after_a_warning(run, make_board, plugged, saved):
    with plugged(make_board()) as port:
        told = run("flash", "--port", port, "--image", saved(uf2(board="pico_w")), status=1).err
    assert "for a Pico W" in told and "--yes" in told


def test_a_silent_pico_is_told_how_to_show_its_drive(run, silent, usb, esptool):
    usb.ports = lambda: {silent: "Pico"}
    assert "BOOTSEL" in run("flash", status=1).err


@pytest.mark.parametrize(
    ("printed", "told"),
    [
        ("Chip type:   ESP32-D0WD-V3 (revision v3.1)", f"ESP32_GENERIC{STAMP}"),
        ("Chip is ESP32-C3 (QFN32) (revision v0.4)", "ESP32_GENERIC_C3"),
        ("Chip type:   ESP8686 (QFN24) (revision v0.4)", "ESP32_GENERIC_C3"),
        ("Chip type:   ESP32-S3-PICO-1 (LGA56)", "ESP32_GENERIC_S3"),
        ("Chip type:   ESP32-C6 (QFN40)", "This is an ESP32-C6"),
        ("Connecting....", "hold BOOT"),
    ],
)
def test_a_blank_esp32_is_named_by_its_loader(run, silent, esptool, printed, told):
    esptool.chip = printed
    assert told in run("flash", "--port", silent, status=1).err and not esptool.writes()


def test_a_new_s3_is_followed_to_its_new_port_and_not_erased(
    run, silent, usb, site, esptool, make_board, plugged
):
    site.files[f"ESP32_GENERIC_S3{STAMP}.bin"] = esp_image(9)
    with plugged(make_board("esp32-s3")) as port:
        loader = {silent: ports.USB_IDS[0x303A, 0x1001]}
        usb.ports = lambda: {port: "ESP32-S3"} if esptool.writes() else loader
        assert "is running" in run("flash", "--port", silent, "--yes").out
    (write,) = esptool.writes()
    assert write.startswith(
        f"--chip esp32s3 --port {silent} --after watchdog-reset write-flash 0x0"
    )


def test_a_running_s3_is_followed_into_its_loader(
    run, silent, usb, esptool, make_board, plugged, saved, monkeypatch
):
    entered = []
    monkeypatch.setattr(raw.StoppedBoard, "enter_bootloader", lambda self: entered.append(self))
    with plugged(make_board("esp32-s3")) as port:
        loader = {silent: ports.USB_IDS[0x303A, 0x1001]}
        usb.ports = lambda: loader if entered and not esptool.writes() else {port: "ESP32-S3"}
        assert "is running" in run("flash", "--port", port, "--image", saved(esp_image(9))).out
    assert f"--port {silent} " in esptool.writes()[0]


def test_a_working_esp32_is_synced_first_and_not_erased(make_board, plugged, run, saved, esptool):
    with make_board("esp32") as board:
        Player(board).start("unmatched")
    with plugged(board) as port:
        wrong = run("flash", "--port", port, "--image", saved(esp_image(5)), status=1)
        assert "not for a" in wrong.err and not esptool.writes()
        image = saved(esp_image(0))
        assert "Synced" in run("flash", "--port", port, "--image", image).out
    assert esptool.writes() == [f"--chip esp32 --port {port} write-flash 0x1000 {image}"]
    assert "Medusa" in run("list").out


def test_erasing_comes_only_after_a_write_that_did_not_help(
    run, silent, saved, esptool, monkeypatch
):
    command = ["flash", "--port", silent, "--image", saved(esp_image(9))]
    esptool.status = 2
    for _ in range(2):  # as the message advises
        assert "hold BOOT" in run(*command, "--yes", status=1).err
    esptool.status = 0
    monkeypatch.setattr(talk, "_attended", lambda: True)
    monkeypatch.setattr("click.confirm", lambda text, **_: "erased" not in text)
    assert "tap RESET" in run(*command, status=1).out
    assert len(esptool.writes()) == 3 and "erase" not in "".join(esptool.writes())
    assert "will be erased" in run(*command, "--yes", status=1).out
    assert ["--erase-all" in write for write in esptool.writes()[3:]] == [False, True]


def test_an_old_micropython_is_offered_the_new_one(run, make_board, plugged, site, esptool):
    site.files[f"ESP32_GENERIC{STAMP}.bin"] = esp_image(0)
    with plugged(make_board("esp32", release="1.23.0")) as port:
        assert "1.23.0" in run("flash", "--port", port, "--yes", status=1).err  # as it is emulated
    assert len(esptool.writes()) == 1 and len(site.asked) == 1


def test_an_image_for_more_flash_than_an_s3_has_is_refused(run, silent, saved, esptool):
    esptool.chip = "Detected flash size: 4MB"
    told = run("flash", "--port", silent, "-y", "--image", saved(esp_image(9, 0x3F)), status=1).err
    assert "needs 8 MB" in told and "FLASH_4M" in told and not esptool.writes()


def data_of(board):
    """Tallybox's, with each log under its name before a sync."""
    board.power_off()
    files = board.image.files().items()
    ours = ("tallybox/", "tallybox.json")
    return {".".join(name.split(".")[:3]): data for name, data in files if name.startswith(ours)}


@pytest.fixture
def in_play(make_board):
    """A board with older games, its own options and a running duel."""

    def in_play(name="pico", games=2, **options):
        board = make_board(name, **options)
        board.image.put(
            stored_games(games, 4) | {"tallybox.json": b'{"board": "%b"}' % name.encode()}
        )
        with board:
            player = Player(board)
            player.start("unmatched")
            player.press("down", "right")
        return board

    return in_play


@pytest.fixture
def reborn(make_board):
    """The same chip under another image. To save time, it has the firmware but for main.py."""

    def reborn(board, **options):
        new = make_board(board.build.board, **options)
        new.unique_id = board.unique_id
        new.image.put({}, remove=("main.py",))
        return new

    return reborn


@pytest.fixture
def into_bootloader(drive, monkeypatch):
    """Gives the files that copies make. The drive appears when MicroPython is told to show it."""
    copies = []
    monkeypatch.setattr(raw.StoppedBoard, "enter_bootloader", lambda _: copies.append(drive()))
    return copies


def test_a_smaller_storage_gets_the_running_and_the_newest_games(
    run, in_play, reborn, plugged, usb, saved, into_bootloader, monkeypatch
):
    old = in_play(games=12)
    before = data_of(old)
    new = reborn(old, machine=PICO_W["machine"], blocks=old.image.used_blocks() + 22)
    with plugged(old) as port:  # and it does not come back, as if the cable were pulled
        monkeypatch.setattr(install_micropython, "_answering", lambda *_: "")
        command = ["flash", "--port", port, "--image", saved(uf2(board="pico_w")), "-y"]
        assert "run: tallybox flash" in run(*command, status=1).err
    with plugged(new) as port:
        told = run("flash", "--port", port).out
        assert "is running" in told and "Put back" not in run("flash", "--port", port).out
    Player(new).expect("15")
    after = data_of(new)
    left = sorted(set(before) - set(after))
    assert left == sorted(name for name in before if "/games/" in name)[: len(left)]
    assert 0 < len(left) < 12 and f"no room for {len(left)} older" in told
    assert after.items() <= before.items()
    assert len(json.loads(run("list", "--json").out)) == 13


def test_an_overwritten_sector_is_mended(run, in_play, plugged, saved, into_bootloader):
    board = in_play()
    before = data_of(board)
    with plugged(board) as port, pytest.MonkeyPatch.context() as patch:
        patch.setattr(install_micropython, "_answering", lambda *_: "")
        run("flash", "--port", port, "--image", saved(uf2()), status=1)
    assert data_of(board) == before and board.image.files()["main.py"] == install.UNFINISHED
    flash = bytearray(board.image.path.read_bytes())
    (log,) = (data for name, data in before.items() if "/now/" in name)
    at = flash.index(log) // 4096 * 4096
    flash[at : at + 4096] = (b"\xef" * 256).ljust(4096, b"\xff")
    board.image.path.write_bytes(flash)
    with plugged(board) as port:
        assert "Put back and verified 1 " in run("flash", "--port", port).out
    Player(board).expect("15")
    assert data_of(board) == before


def test_an_esp32_that_must_be_erased_gets_everything_back(
    run, in_play, reborn, plugged, usb, saved, esptool, monkeypatch
):
    old = in_play("esp32")
    before, new = data_of(old), reborn(old)
    with plugged(old) as port, plugged(new) as later:
        erased = lambda *_: later if "--erase-all" in "".join(esptool.writes()) else ""  # noqa: E731
        monkeypatch.setattr(install_micropython, "_answering", erased)
        told = run("flash", "--port", port, "--image", saved(esp_image(0)), "--yes").out
    assert "Put back" in told and "is running" in told
    Player(new).expect("15")
    assert data_of(new) == before


def test_a_copy_takes_nothing_from_a_board_that_has_played_on(in_play, plugged, tmp_path):
    board = in_play()
    main = board.image.files()["main.py"]
    with plugged(board) as port, raw.stop(port) as running:
        safe_copy.take(running, talk.Talk())
    board.power_off()
    board.image.put({"main.py": main})  # as another computer would
    with board:
        Player(board).press("down", "right")
        Player(board).settle()
    later = data_of(board)
    with plugged(board) as port, raw.stop(port) as running:
        safe_copy.put_back(running, talk.Talk())
    assert data_of(board) == later and not list(tmp_path.glob("home/boards/*"))


def test_a_pico_that_can_freeze_is_offered_an_update(
    run, make_board, plugged, site, usb, into_bootloader
):
    name = f"RPI_PICO{STAMP}.uf2"
    site.files[name] = uf2()
    with plugged(make_board(release="1.26.1")) as port:
        assert "freezes" not in run("flash", "--port", port).out
    with plugged(make_board(release="1.26.0")) as port:
        told = run("flash", "--port", port).out
        assert "freezes" in told and "is running" in told and not site.asked
        assert "is running" in run("flash", "--port", port, "--yes").out
    assert into_bootloader[0].read_bytes() == site.files[name]


def test_esptool_4_gets_its_own_spelling_and_an_older_one_is_refused(esptool, saved):
    esptool.version = "4.8.1"
    esp_loader.Loader().write(images.examine(saved(esp_image(5))), "port", native_usb=True)
    assert esptool.writes()[0].startswith("--chip esp32c3 --port port write_flash 0x0 ")
    esptool.version = "3.3.3"
    with pytest.raises(Problem, match="esptool 4 or later"):
        esp_loader.Loader()


def test_the_real_esptool_understands_the_commands(tmp_path, saved, capfd):
    pytest.importorskip("esptool")
    loader, image = esp_loader.Loader(), images.examine(saved(esp_image(5)))
    with pytest.raises(Problem, match="hold BOOT"):
        loader.write(image, str(tmp_path / "no-port"), native_usb=True, erase=True)
    printed = "".join(capfd.readouterr())
    assert "Could not open" in printed and "Usage" not in printed


def as_the_rom_writes(data, family):
    """An RP2040 erases one sector for each 16 blocks of the file, whatever their addresses."""
    flash = bytearray(b"\x55" * 0x200000)
    blocks = [struct.unpack_from("<8I256s", data, at) for at in range(0, len(data), 512)]
    blocks = [one for one in blocks if one[7] == family]
    for count, (_, _, _, address, _, number, total, _, page) in enumerate(blocks):
        assert (number, total) == (count, len(blocks))
        at = address - FLASH
        if number % 16 == 0:
            flash[at & ~4095 : (at | 4095) + 1] = b"\xff" * 4096
        flash[at : at + 256] = (
            int.from_bytes(flash[at : at + 256]) & int.from_bytes(page)
        ).to_bytes(256)
    return flash


@pytest.mark.parametrize(("family", "name"), [(RP2040, "pico"), (RP2350, "pico2")])
def test_one_file_holds_micropython_and_a_tallybox_that_starts(
    run, saved, tmp_path, make_board, family, name
):
    pytest.importorskip("littlefs")
    image, to = saved(uf2(family, name)), tmp_path / "tallybox.uf2"
    told = run("flash", "--image", image, "--to", to, "--language", "ru", "--battery", "3aa").out
    assert "replaces any stored games" in told
    assert to.read_bytes().startswith(image.read_bytes()[: 512 * (family == RP2350)])
    flash = as_the_rom_writes(to.read_bytes(), family)
    assert flash[:768] == as_the_rom_writes(image.read_bytes(), family)[:768]
    board = make_board(blank=True)
    board.image.path.write_bytes(flash[STORAGE - FLASH :])
    files = board.image.files()
    assert json.loads(files.pop("tallybox.json"))["pins"] == {"battery": 29}
    assert files == board_files.firmware()
    with board:
        Player(board).choose("Настройки")
    assert images.examine(to).files


@pytest.mark.parametrize(
    ("data", "options", "told"),
    [
        (esp_image(0), [], "not MicroPython for a Pico"),
        (uf2(drive="Other"), [], "not MicroPython for a Pico"),
        (uf2(version="v1.23.0"), [], "1.24 or later"),
        (uf2(blocks=20), [], "does not fit"),
        (uf2(board="pico_w"), ["--pin", "battery=29", "--battery", "3aa"], "radio"),
    ],
    ids=["esp32", "program", "old", "small", "pin"],
)
def test_one_file_is_not_made_from_the_wrong_image(run, saved, tmp_path, data, options, told):
    pytest.importorskip("littlefs")
    to = tmp_path / "tallybox.uf2"
    assert told in run("flash", "--image", saved(data), "--to", to, *options, status=1).err
    assert not to.exists()


def test_one_file_never_replaces_its_image(run, saved):
    image = saved(uf2(), "pico.uf2")
    assert "another name" in run("flash", "--image", image, "--to", image, status=1).err
    assert "--image" in run("flash", "--to", image, status=2).err
    assert image.read_bytes() == uf2()


def test_without_its_package_mpy_cross_is_found_on_path_or_asked_for(monkeypatch):
    monkeypatch.setitem(sys.modules, "mpy_cross", None)
    monkeypatch.setattr("shutil.which", {"mpy-cross": "somewhere"}.get)
    assert compiler.mpy_cross.__wrapped__() == Path("somewhere")
    monkeypatch.setattr("shutil.which", {}.get)
    with pytest.raises(Problem, match="Windows on ARM"):
        compiler.mpy_cross.__wrapped__()
