"""The stored logs and documents, and what the screen and the flash say of a move."""

import os
from types import SimpleNamespace

import pytest

from tallybox_device.storage import files
from tallybox_device.storage.files import Documents
from tallybox_device.storage.logs import FINISHED, NOW, PAUSED, WANTED_BLOCKS, Logs
from tallybox_device.storage.room import making_room


@pytest.fixture
def board(tmp_path):
    """Each log takes a block of its `blocks`."""
    board = SimpleNamespace(root=tmp_path.as_posix() + "/", commit=lambda path: None, blocks=99)
    board.free_blocks = lambda: board.blocks - len(list(tmp_path.rglob("*.log")))
    return board


def store(board, folder, number, synced):
    logs = Logs(board)
    log = logs.new(number, "counters", f"{number:012x}")
    journal = logs.open(log)
    journal.append(b"some moves")
    journal.save()
    log.size = journal.size
    logs.move(log, folder)
    if synced:
        logs.mark_synced(log, "0123abcd")
    return log


def numbers(board):
    return sorted(log.number for log in Logs(board).stored())


def make_room(board):
    logs = Logs(board)
    logs.count()
    list(making_room(logs))


def test_room_comes_from_synced_games_finished_before_paused_and_oldest_first(board):
    places = [NOW, PAUSED, FINISHED, PAUSED, FINISHED, FINISHED, PAUSED]
    for number, folder in enumerate(places, 1):
        store(board, folder, number, synced=number not in (3, 4))
    gone = []
    for _ in range(7):
        before = numbers(board)
        board.blocks = WANTED_BLOCKS + len(before) - 1  # one short
        make_room(board)
        gone += [number for number in before if number not in numbers(board)]
    assert gone == [5, 6, 2, 7] and numbers(board) == [1, 3, 4]


def test_nothing_goes_while_there_is_room(board):
    store(board, FINISHED, 1, synced=True)
    board.blocks = WANTED_BLOCKS + 1
    make_room(board)
    assert numbers(board) == [1]


def test_a_game_that_went_on_after_its_sync_is_kept(board):
    journal = Logs(board).open(store(board, PAUSED, 1, synced=True))
    journal.append(b"one more")
    journal.save()
    board.blocks = 1
    make_room(board)
    assert [log.synced for log in Logs(board).stored()] == [""]


def test_a_game_that_goes_on_while_room_is_being_made_is_kept(board):
    log, logs = store(board, PAUSED, 1, synced=True), Logs(board)
    logs.free = 1
    steps = making_room(logs)
    next(steps)  # which has found it
    logs.move(log, NOW)
    journal = logs.open(log)
    journal.append(b"one more")
    journal.save()
    logs.move(log, PAUSED)
    list(steps)
    assert numbers(board) == [1]


def test_other_files_among_the_logs_are_left_alone(board, tmp_path):
    store(board, FINISHED, 1, synced=True)
    strangers = ["notes.txt", "a.log", "x.y.z.log", "0002.counters.id.txt"]
    for name in strangers:
        (tmp_path / "tallybox" / FINISHED / name).write_text("mine")
    assert numbers(board) == [1]
    board.blocks = 1
    make_room(board)
    assert sorted(os.listdir(tmp_path / "tallybox" / FINISHED)) == sorted(strangers)


def test_a_document_survives_a_write_that_fails(board, monkeypatch):
    documents = Documents(board)
    documents.write("people", ["Ann"])

    def fail(text):  # by now the file is open for writing
        raise OSError("full")

    with monkeypatch.context() as patch, pytest.raises(OSError):
        patch.setattr(files, "seal", fail)
        documents.write("people", ["Bo"])
    assert documents.read("people") == ["Ann"]
    documents.write("people", ["Фёдор"])
    assert documents.read("people") == ["Фёдор"]


def test_a_damaged_or_missing_document_reads_as_nothing(board, tmp_path):
    documents, path = Documents(board), tmp_path / "tallybox" / "settings"
    assert documents.read("settings") is None
    documents.write("settings", {"brightness": 2})
    whole = path.read_bytes()
    for damaged in (whole.replace(b":2", b":3"), whole[:-1], b""):
        path.write_bytes(damaged)
        assert documents.read("settings") is None


def test_a_value_is_lit_until_it_is_on_flash(device, player, monkeypatch):
    def picture():
        return bytes(device.app.canvas.pixels)

    def full(journal):
        raise OSError("full")

    player.start("counters")
    player.settle()
    player.press("down")
    changing = picture()
    with monkeypatch.context() as patch:
        patch.setattr(type(device.app.running.journal), "save", full)
        player.wait(4500)  # it has settled, and the warning has gone
        unsaved = picture()
    player.wait(6000)
    lit = [sum(map(int.bit_count, one)) for one in (changing, unsaved, picture())]
    assert not device.app.running.unsaved()
    assert min(lit[:2]) > lit[2] + 300


def test_time_played_counts_from_power_on_and_outlasts_a_cut(player):
    player.start("unmatched")
    player.press("down")
    player.wait(3000)
    player.cut()
    player.wait(900_000)
    player.press("b")
    player.expect("0:15")
    player.cut()
    player.press("b")
    player.expect("0:14")


@pytest.mark.parametrize(("pressed", "deadline"), [(True, 3600), (False, 4400)])
def test_a_save_that_finds_no_pause_has_a_deadline(player, device, pressed, deadline):
    """It follows a press if it can, since the next is then furthest off."""
    player.start("counters")
    player.rest()
    app, start = device.app, device.app.clock.now
    app.settings["brightness"] = 1
    assert not app.saver.due(start + deadline - 50, False, pressed)
    assert app.saver.due(start + deadline, False, pressed)


def test_presses_that_never_pause_are_on_flash_within_five_seconds(player, device):
    player.start("counters")
    player.rest()
    log = next(device.data.rglob("*.log"))
    size, start = log.stat().st_size, device.chip.now
    player.press("down", "right")
    while log.stat().st_size == size:
        player.press("right")
    assert 3000 < device.chip.now - start < 5000
