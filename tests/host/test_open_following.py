"""Following a device: its running log, the ports that are opened, and making way for others."""

import re
import sys
import time
from types import SimpleNamespace

import pytest
import serial
from mpremote.transport_serial import SerialTransport

from benchmarks.full_tables import full_table
from support import logs
from support.served import served
from support.waiting import until
from support.wire import Wire, on_flash
from tallybox_engine import games
from tallybox_engine.cpython.game_folders import SHIPPED
from tallybox_host.archive import playback
from tallybox_host.link import ports, shared_line
from tallybox_host.link.protocol import Link
from tallybox_host.link.running_log import RunningLog
from tallybox_host.web import follower
from tallybox_host.web.live_table import live_table

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs a pty")


@pytest.fixture(autouse=True)
def impatient(monkeypatch):
    monkeypatch.setattr(follower, "_RETRY_S", 0.05)
    monkeypatch.setattr(follower, "EVERY_S", 0.05)
    monkeypatch.setattr(shared_line, "QUIET_S", 0.2)


@pytest.fixture
def plug(live, monkeypatch):
    """Lists the virtual device as a USB port with that serial number. Returns what gets opened."""
    opened, really = [], serial.serial_for_url

    def spy(port, *values, **options):
        opened.append(port)
        return really(port, *values, **options)

    def plug(number):
        usb = {"vid": 0x1A86, "pid": 0x7523, "location": "1-2", "serial_number": number}
        found = [SimpleNamespace(device=live.port.name, **usb)]
        monkeypatch.setattr(ports.list_ports, "comports", lambda: found)
        opened.clear()
        return opened

    monkeypatch.setattr(serial, "serial_for_url", spy)
    return plug


def test_a_move_is_seen_before_it_is_saved_and_is_gone_if_a_cut_takes_it(device, player):
    player.start("unmatched")
    player.rest()
    wire, log = Wire(device), RunningLog()
    saved, link = on_flash(device), log.follow(wire.link())
    player.press("down", "right")
    log.look(link)
    assert len(log.playback.moves) == 1 and on_flash(device) == saved
    wire.reboot()
    log.look(link)
    assert {log.id: log.data} == saved and log.running and not log.endings
    player.go_home()
    player.start("counters")
    log.look(link)
    assert log.playback.game == "counters" and log.endings == 1


@pytest.mark.parametrize("game", SHIPPED)
def test_the_live_table_has_every_counter_of_every_game(archive, game):
    session = logs.random_game(game, 3, steps=6, finish=False, names=["Anna", "Ben"])
    table = live_table(playback.read(session.log.data), True, archive.merges(), "ru")
    areas = games.load(game).areas(session.table)
    assert [one.mark for one in table.corners] == [area.mark for area in areas] != []
    for corner, area in zip(table.corners, areas, strict=True):
        for shown, counter in zip(corner.gauges, area.counters, strict=False):
            assert counter.words or shown.value == str(counter.value)
    assert "Anna" in [corner.person or corner.title for corner in table.corners]


def test_the_live_table_has_foes_and_their_conditions(archive):
    session = full_table("foes")
    table = live_table(playback.read(session.log.data), True, archive.merges(), "en")
    assert len(table.corners) > len(table.narrator.entry.players)
    assert table.corners[-1].states and table.corners[-1].gauges[0].main
    assert table.digits == len("999")
    assert sum(not corner.foe for corner in table.corners) == len(table.narrator.entry.players)


def test_the_live_table_tells_a_move_apart_from_its_effects(archive):
    session = logs.start("unmatched", names=["Anna", "Ben"])
    logs.players.play(session, "exhaust")
    table = live_table(playback.read(session.log.data), True, archive.merges(), "en")
    assert "Harpy" in table.effects and table.last_move and "Harpy" not in table.last_move


def test_the_live_table_keeps_secrets(archive):
    session = logs.start("tenno", names=["Anna", "Ben"])
    logs.players.play(session, "bout")
    read = playback.read(session.log.data)
    table = live_table(read, True, archive.merges(), "en")
    cards = r"(?i)geisha|monk|ninja|peasant|samurai|shogun|emperor|ashigaru|daimyo|\d"
    assert re.search(cards, table.narrator.move(read.moves[-1]))
    assert table.last_move and not re.search(cards, table.last_move)


@posix
def test_only_a_board_that_was_synced_here_is_opened_unasked(plug, run, archive):
    plug("E66038B7134F")
    run("sync")
    opened = plug("ANOTHER-BOARD")
    with served() as site:
        time.sleep(0.3)
        assert not opened and "A board is plugged in" in site.get("/device").text
        assert "No device found" in site.post("/device", {"sync": "not-offered"}).text
        opened = plug("E66038B7134F")
        until(lambda: "Medusa" in site.get("/live").text and "Synced" in site.get("/device").text)
        assert len(opened) == 1


@posix
def test_a_board_with_no_serial_number_waits_for_the_button(plug, run, live, archive):
    plug(None)
    run("sync")
    opened = plug(None)
    with served() as site:
        time.sleep(0.3)
        assert not opened
        site.post("/device", {"sync": live.port.name})
        until(lambda: "Synced: 0 new" in site.get("/device").text)
        site.post("/device", {"release": ""})
        until(lambda: "The port is free" in site.get("/live").text)


def test_a_command_gets_the_port_and_the_page_goes_on(live, run, archive):
    with served(live.port.name) as site:
        until(lambda: site.follower.contact == "following")
        assert not archive.count()  # it was never synced here, so it is only watched
        assert "1 new" in run("sync", "--port", live.port.name).out
        assert site.follower.contact == "lent"
        until(lambda: site.follower.contact == "following")


@posix
def test_a_program_that_locks_the_port_gets_every_byte(live, archive):
    with served(live.port.name) as site:
        until(lambda: site.follower.contact == "following")
        other = SerialTransport(live.port.name, timeout=0.02)
        link = Link(other.serial, "mpremote")
        until(lambda: site.follower.contact == "lent")
        assert all(link._try("hello") for _ in range(20))
        other.serial.close()
        until(lambda: site.follower.contact == "following")


def test_a_silent_device_gets_dtr_back():
    port = SimpleNamespace(write=len, dtr=False, rts=False)
    line = shared_line.SharedLine(port, lambda: False)
    line.write(b"hello")
    assert not port.dtr
    line.heard_at -= 2
    line.write(b"hello")
    assert port.dtr and port.rts


def test_a_port_that_is_not_there_is_explained(archive, tmp_path):
    with served(str(tmp_path / "ttyNONE")) as site:
        until(lambda: "There is no port" in site.get("/device").text)
