"""Sync on a sound line: what it fetches, what it leaves, and what it prints."""

import shutil
import sqlite3
import threading
from binascii import crc32

import pytest

from support import logs
from support.wire import Wire, in_archive, marked_synced, on_flash, put_on_flash
from tallybox_host.archive import Archive, open_archive
from tallybox_host.link.protocol import connect
from tallybox_host.link.sync import sync
from tallybox_host.report.narration import Narrator
from tallybox_host.sim.cpython import CPythonDevice
from tallybox_host.sim.device import Build
from tallybox_host.sim.live import Live
from tallybox_host.sim.player import Player


def statuses(results):
    return sorted(one.stored.status if one.stored else one.problem or "same" for one in results)


def test_finished_paused_and_running_games_arrive_verbatim(device, player, archive):
    put_on_flash(device, logs.duel(1, names=("Аня", "#1! ~ \\n")))
    put_on_flash(device, logs.random_game("counters", 2, 150, finish=False), "paused")
    player.start("unmatched")
    assert statuses(Wire(device).sync()) == ["new"] * 3
    assert in_archive(archive) == on_flash(device)
    assert marked_synced(device) == set(on_flash(device))
    assert [entry.estimated for entry in archive.entries()].count(False) == 1


def test_with_nothing_new_only_the_listing_and_the_documents_cross_the_line(device, archive):
    for number in range(1, 71):
        put_on_flash(device, logs.start("counters", number=number))
    Wire(device).sync()
    wire = Wire(device)
    assert statuses(wire.sync()) == ["same"] * 70
    assert [line.split()[1][:4] for line in wire.sent.splitlines() if line] == [
        b"hell",
        *[b"list"] * 2,
        *[b"get"] * 3,
    ]
    assert in_archive(archive) == on_flash(device)


def test_of_a_game_that_went_on_only_the_rest_is_fetched(device, player, archive):
    put_on_flash(device, logs.random_game("counters", 1, 150, finish=False), "now")
    player.cut()
    Wire(device).sync()
    player.press("up")
    player.settle()
    assert not marked_synced(device)
    wire = Wire(device)
    (result,) = wire.sync()
    assert (result.stored.status, result.stored.new_moves) == ("grown", 1)
    assert len(wire.received) < 1500 < len(archive.logs.held(result.log.id)[0]) / 5
    assert in_archive(archive) == on_flash(device) and marked_synced(device)
    player.cut()
    player.press("b", "a")  # undo reads the renamed file
    player.expect("Undone")


def test_a_second_pc_gets_what_the_first_has_marked(device, tmp_path, archive):
    put_on_flash(device, logs.duel())
    with open_archive(tmp_path / "other") as other:
        Wire(device).sync(other)
    assert statuses(Wire(device).sync()) == ["new"]
    assert in_archive(archive) == on_flash(device)


def test_a_log_that_differs_from_its_copy_is_kept_beside_it(device, archive):
    ours, theirs = logs.duel(), logs.duel(loser="medusa")
    archive.store(ours.log.data)
    put_on_flash(device, theirs)
    Wire(device).sync()
    assert archive.logs.held(logs.id_of(1)) == [theirs.log.data, ours.log.data]


def test_the_device_hears_of_a_game_only_after_its_commit(device, archive, monkeypatch):
    put_on_flash(device, logs.duel())

    def disk_full(*_):
        raise sqlite3.OperationalError("database or disk is full")

    with monkeypatch.context() as patch, pytest.raises(sqlite3.OperationalError):
        patch.setattr(Archive, "_make_current", disk_full)
        Wire(device).sync(archive)
    assert not marked_synced(device) and not archive.logs.sums()

    def committed_by_now(data):
        if b" keep " in data:
            with open_archive() as other_connection:
                assert other_connection.logs.sums()
        return data

    Wire(device, up=committed_by_now).sync(archive)
    assert marked_synced(device)


def test_the_device_marks_nothing_but_its_own_bytes(device):
    data = put_on_flash(device, logs.duel()).read_bytes()
    link, id = Wire(device).link(), logs.id_of(1)
    assert not link.keep(id, len(data), crc32(data) ^ 1)
    assert not link.keep(id, len(data) - 1, crc32(data[:-1]))
    assert not marked_synced(device)
    assert link.keep(id, len(data), crc32(data)) and link.keep(id, len(data), crc32(data))
    assert marked_synced(device) == {id}


def test_odd_files_on_the_flash_spoil_nothing(device, archive):
    good = put_on_flash(device, logs.duel(5))
    (good.parent / "0001.unmatched.aaaaaaaaaaaa.log").write_bytes(b"")
    (good.parent / "0002.unmatched.bbbbbbbbbbbb.log").write_bytes(bytes(range(256)) * 9)
    for name in ("notes.txt", "0003.my game.a b:c.log", "x.y.z.log", "4.ы.cccccccccccc.log"):
        (good.parent / name).write_text("?")
    results = {one.log.id: one.stored for one in Wire(device).sync()}
    assert set(results) == {"bbbbbbbbbbbb", logs.id_of(5)}
    assert (
        Narrator(results["bbbbbbbbbbbb"].entry).damage()
        and not Narrator(results[logs.id_of(5)].entry).damage()
    )
    assert archive.logs.held("bbbbbbbbbbbb") == [bytes(range(256)) * 9]


def test_a_game_that_moves_during_the_listing_is_not_missed(device, archive):
    for number in range(1, 71):
        put_on_flash(device, logs.start("counters", number=number))
    store = device.app.logs

    def resume_the_last(data):
        if b" list 64 " in data and not list(store.stored(["paused"])):
            store.move(list(store.stored())[-1], "paused")
        return data

    assert statuses(Wire(device, up=resume_the_last).sync()) == ["new"] * 70
    assert list(store.stored(["paused"]))


def test_sync_works_without_a_panel(device, player, archive):
    player.start("unmatched")
    device.oled.plugged = False
    player.cut()
    wire = Wire(device)
    assert not wire.link().hello.panel
    wire.sync()
    assert in_archive(archive) == on_flash(device) != {}


def test_buttons_keep_working_during_a_sync(tmp_path, archive):
    device = CPythonDevice(tmp_path / "esp32", 1, Build("esp32"))  # where sending has to wait
    device.power_on()
    player = Player(device)
    put_on_flash(device, logs.random_game("counters", 9, 500))
    player.start("counters")
    presses, delays = [], []

    def press_up(wire):
        if len(presses) > len(delays) and player.shows(str(20 + len(presses))):
            delays.append(wire.ms - presses[-1])
        if wire.ms >= 150 * len(presses):
            device.set_key("up", True)
            presses.append(wire.ms)
        elif wire.ms >= presses[-1] + 60:
            device.set_key("up", False)

    Wire(device, meanwhile=press_up).sync()
    player.wait(60)
    device.set_key("up", False)
    player.settle()
    player.expect(str(20 + len(presses)))
    assert len(delays) > 15 and max(delays) < 15
    Wire(device).sync()
    assert in_archive(archive) == on_flash(device)


def played(folder, presses):
    device = CPythonDevice(folder, seed=1)
    device.power_on()
    player = Player(device)
    player.start("counters")
    player.press(*presses)
    player.settle()
    return device


def test_an_erased_device_that_is_used_again_overwrites_nothing(tmp_path, archive):
    first = played(tmp_path / "a", ["up"])
    Wire(first).sync()
    before = on_flash(first)
    first.power_off()
    shutil.rmtree(tmp_path / "a" / "tallybox")
    again = played(tmp_path / "a", ["down"])
    assert statuses(Wire(again).sync()) == ["new"]
    assert in_archive(archive) == before | on_flash(again)
    assert len({(entry.device, entry.number) for entry in archive.entries()}) == 1
    assert len(archive.entries()) == 2


def test_two_devices_sync_into_one_archive_at_once(tmp_path, archive):
    devices = [played(tmp_path / name, ["up"]) for name in "ab"]
    for number in range(2, 22):
        put_on_flash(devices[number % 2], logs.duel(number))
    results = []
    threads = [
        threading.Thread(target=lambda one=one: results.extend(Wire(one).sync())) for one in devices
    ]
    for step in (threading.Thread.start, threading.Thread.join):
        list(map(step, threads))
    assert statuses(results) == ["new"] * 22
    assert in_archive(archive) == on_flash(devices[0]) | on_flash(devices[1])
    assert {one.app.board.id for one in devices} < {entry.device for entry in archive.entries()}


def test_two_syncs_that_take_turns_on_one_device_double_nothing(device, archive):
    for number in range(1, 7):
        put_on_flash(device, logs.duel(number))
    wire = Wire(device)
    with open_archive() as other:
        turns = zip(sync(wire.link(), archive), sync(wire.link(), other), strict=True)
        assert all(statuses(pair) == ["new", "same"] for pair in turns)
    assert in_archive(archive) == on_flash(device)
    assert len(marked_synced(device)) == 6


def test_a_second_sync_on_the_same_port_is_told_to_wait(device, archive, run, refused):
    put_on_flash(device, logs.duel())
    with Live(device) as live:
        if "://" in live.port.name:
            pytest.skip("a socket has no lock")
        with connect(live.port.name) as link:
            assert "is busy" in refused("sync", "--port", live.port.name)
            assert statuses(sync(link, archive)) == ["new"]
        assert "1 already here" in run("sync", "--port", live.port.name).out


def test_the_command_says_what_was_new(device, run):
    with Live(device) as live:
        port = ("--port", live.port.name)
        assert run("sync", *port).out == "The device has no games yet.\n"
        with live.lock:
            put_on_flash(device, logs.duel(1, names=("Ann\x1b[2J", "Bo")))
            path = put_on_flash(device, logs.duel(2, finish=False), "paused")
        lines = run("sync", *port).out.splitlines()
        assert lines[-1] == "2 new, 0 grown, 0 already here."
        assert lines[1].startswith("new   01abcdef Unmatched: Ann\ufffd[2J (Medusa)")
        with live.lock:
            next(path.parent.iterdir()).write_bytes(logs.duel(2).log.data)
        games = run("sync", *port, "--json").json()["games"]
    assert {game["id"]: (game["status"], game["new_moves"]) for game in games} == {
        logs.id_of(1): ("same", 0),
        logs.id_of(2): ("grown", 2),
    }


def test_a_terminal_gets_a_progress_bar(device, run, monkeypatch):
    put_on_flash(device, logs.duel())
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    with Live(device) as live:
        result = run("sync", "--port", live.port.name)
    assert "Fetching" in result.err and "Medusa" in result.out


def test_one_unreadable_file_does_not_stop_the_others(device, archive, run):
    put_on_flash(device, logs.duel(2))
    bad = put_on_flash(device, logs.duel(1))
    bad.unlink()
    bad.mkdir()  # which lists with a size, and cannot be opened
    (bad / "x").touch()
    with Live(device) as live:
        result = run("sync", "--port", live.port.name, status=1)
    assert "cannot read game 01abcdef" in result.err and "1 new" in result.out
    assert marked_synced(device) == set(archive.logs.sums()) == {logs.id_of(2)}
