"""Sync, the documents and users' own games against the compiled firmware on real MicroPython."""

import random
from pathlib import Path

import pytest

from support import logs
from support.frames import answer, requests
from support.fuzzing import hostile, spoiled
from support.wire import BYTES_PER_MS, in_archive, noise
from tallybox_host.link.ports import open_serial
from tallybox_host.link.protocol import Link
from tallybox_host.link.sync import sync
from tallybox_host.own_games.game_file import load
from tallybox_host.sim import script
from tallybox_host.sim.device import Build
from tallybox_host.sim.live import Live
from tallybox_host.sim.micropython import MicroPythonDevice
from tallybox_host.sim.player import Player

pytestmark = pytest.mark.usefixtures("micropython")
EXAMPLES = Path(__file__).parents[2] / "examples" / "games"
PEOPLE = [[f"Имя 𠮷 {'я' * 20} {n}", f"Name {n}"] for n in range(32)]


class Cable:
    """The device's console has the speed and the ring of its board."""

    def __init__(self, device, spoil=bytes):
        self.device, self.spoil, self.ms = device, spoil, 0

    def link(self):
        return Link(self, "cable", clock=lambda: self.ms / 1000)

    @property
    def in_waiting(self):
        return len(self.device.outgoing)

    def write(self, data):
        self.device.incoming += self.spoil(data)

    def read(self, size):
        if not self.device.outgoing:
            self.device.advance(4)
            self.ms += 4
        data, self.device.outgoing[:size] = bytes(self.device.outgoing[:size]), b""
        return self.spoil(data)


def shelved(*sessions, folder="games"):
    name = "tallybox/{0}/{number:04d}.{game}.{id}.log"
    return {name.format(folder, **one.header): one.log.data for one in sessions}


def assert_synced(device, archive):
    assert not device.probe("crashes")
    device.power_off()
    files = {name: data for name, data in device.image.files().items() if name.endswith(".log")}
    assert in_archive(archive) == {name.split(".")[2]: data for name, data in files.items()}
    assert all(name.split(".")[3] == str(len(data)) for name, data in files.items())


@pytest.mark.parametrize("rate", [0, 0.001])
def test_an_esp32_at_its_true_speed_with_slow_erases(tmp_path, archive, rate):
    device = MicroPythonDevice(tmp_path / "esp32", 1, Build("esp32"), erase_ms=400)
    damaged = logs.duel(3)
    damaged.log.data += bytes(range(256))
    device.image.put(shelved(logs.duel(1, names=("Аня", "#~")), damaged))
    with device:
        Player(device).start("counters")
        device.advance(5000)
        link = Cable(device, noise(random.Random(1), rate)).link()
        assert len(list(sync(link, archive))) == 3
        link.put("people", PEOPLE)
        assert link.get("people") == PEOPLE
        assert rate or not device.console.dropped
        assert_synced(device, archive)


def test_most_of_an_esp32s_line_carries_log_bytes(tmp_path, archive):
    """On the virtual clock, where the firmware's own work takes no time."""
    device = MicroPythonDevice(tmp_path / "esp32", 1, Build("esp32"))
    session = logs.random_game("unmatched", 1, 100)
    device.image.put(shelved(session))
    with device:
        cable = Cable(device)
        list(sync(cable.link(), archive))
        assert len(session.log.data) / BYTES_PER_MS / cable.ms > 0.8
        assert_synced(device, archive)


def test_many_games_are_listed_in_pages_and_fetched_once(tmp_path, archive):
    archive.db.execute("PRAGMA synchronous = OFF")
    device = MicroPythonDevice(tmp_path / "pico", 1)
    device.image.put(shelved(*(logs.start("counters", number=n) for n in range(1, 71))))
    with device:
        assert all(one.stored for one in sync(Cable(device).link(), archive))
        assert [one.stored for one in sync(Cable(device).link(), archive)] == [None] * 70
        assert_synced(device, archive)


@pytest.mark.parametrize(("typed", "prompt"), [(b"\r", b">>> "), (b"\x01", b"raw REPL")])
def test_the_command_wakes_a_board_that_was_left_at_the_prompt(
    tmp_path, archive, run, typed, prompt
):
    device = MicroPythonDevice(tmp_path / "esp32", 1, Build("esp32"))
    device.image.put(shelved(logs.duel(finish=False), folder="now"))
    with device, Live(device) as live:
        with open_serial(live.port.name) as line:
            line.timeout = 20
            line.write(b"\x03")
            assert line.read_until(b">>> ").endswith(b">>> ")
            line.write(typed)
            assert line.read_until(prompt).endswith(prompt)
        assert "1 new" in run("sync", "--port", live.port.name).out
        with live.lock:
            assert device.probe("screen") == "table"
    assert_synced(device, archive)


def test_nonsense_gets_the_same_replies_as_on_cpython(tmp_path, device):
    with MicroPythonDevice(tmp_path / "pico", 1) as board:
        for text in requests(random.Random(2), 500):
            if not text.startswith((b"hello", b"put", b"get settings")):
                assert answer(board, text) == answer(device, text), text
        assert not board.probe("crashes")


def test_a_spoiled_or_hostile_log_never_stops_the_firmware(tmp_path):
    rng, device = random.Random(1), MicroPythonDevice(tmp_path / "pico", 1)
    ((name, data),) = shelved(logs.duel(finish=False), folder="now").items()
    for spoil in [spoiled, hostile, hostile] * 4:
        device.image.put({name: spoil(rng, data)}, remove=("tallybox",))
        with device:
            assert device.screen()
            assert not device.probe("crashes") or "Something" in Player(device).screen()
            assert len(Cable(device).link().logs()) == 1


@pytest.mark.parametrize("name", ["star-realms", "commander", "scores", "dungeon", "bank"])
def test_a_preset_is_played_by_its_script_and_synced(tmp_path, archive, device, name):
    game, keys = load(EXAMPLES / f"{name}.toml"), (EXAMPLES / f"{name}.keys").read_bytes()
    with MicroPythonDevice(tmp_path / "pico", 1) as board:
        for one in (board, device):
            script.run(script.parse(keys, name), Player(one), print, lambda *_: None)
        assert board.oled.picture() == device.oled.picture()
        link = Cable(board).link()
        link.put("settings", {"language": "ru"})
        Player(board).expect("Реванш")
        list(sync(link, archive))
        assert_synced(board, archive)
    (entry,) = archive.entries()
    assert (entry.title, entry.lost) == (game["title"], 0)
    assert len(entry.winners) == (len(entry.players) if entry.cooperative else 1)


@pytest.mark.parametrize(("seats", "kinds"), [(8, 3), (4, 6)])
def test_the_largest_own_games_play_within_the_heap_during_a_sync(tmp_path, archive, seats, kinds):
    counters = "".join(f'[[counter]]\nname = "{"Щ" * 15}{n}"\ngain = 1\n' for n in range(kinds))
    Path("big.toml").write_text(f'title = "Big"\nplayers = {seats}\n{counters}[combat]', "utf-8")
    with MicroPythonDevice(tmp_path / "pico", 1) as board:
        link, player = Cable(board).link(), Player(board)
        link.put("own8", load(Path("big.toml")))
        link.put("people", PEOPLE)
        player.start("Big")
        for _ in range(55):
            player.press("a", "a")
        player.press("b")
        player.choose("menu.tools")
        player.choose("move.several")
        player.press("a", "down", "a")
        list(sync(link, archive))
        player.wait(5000)
        player.cut()
        player.expect("Which counters?")
        player.press("b", "b", "b", "b", "a")
        player.expect("Undone")
        list(sync(link, archive))
        assert_synced(board, archive)
