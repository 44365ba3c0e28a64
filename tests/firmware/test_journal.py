"""A game's log file, with a disk that fails half-way."""

import errno
from types import SimpleNamespace

import pytest

from tallybox_device.storage import journal as module
from tallybox_device.storage.journal import Journal
from tallybox_engine.ask import Refused


@pytest.fixture
def journal(tmp_path):
    board = SimpleNamespace(committed=[])
    board.commit = board.committed.append
    journal = Journal(board, str(tmp_path / "now"), "log", 0)
    journal.on_disk = (tmp_path / "now" / "log").read_bytes
    journal.committed = board.committed
    yield journal
    journal.close()


@pytest.fixture
def disk(monkeypatch):
    """It takes `room` more bytes, and then is full."""
    disk = SimpleNamespace(room=10**6)

    class File:
        def __init__(self, path, mode):
            self.file = open(path, mode)  # noqa: SIM115
            self.seek, self.read, self.close = self.file.seek, self.file.read, self.file.close

        def __enter__(self):
            return self

        def __exit__(self, *_):
            self.close()

        def write(self, data):
            written = self.file.write(data[: disk.room])
            disk.room -= written
            if written < len(data):
                raise OSError(errno.ENOSPC)

    monkeypatch.setattr(module, "open", File, raising=False)
    return disk


def test_what_waits_reads_as_if_it_were_saved(journal):
    journal.append(b"saved ")
    journal.save()
    journal.append(b"waiting")
    assert (journal.on_disk(), journal.size, journal.unsaved) == (b"saved ", 13, True)
    for start in range(15):
        for count in range(15):
            assert journal.read(start, count) == b"saved waiting"[start : start + count]
    journal.save()
    assert (journal.on_disk(), journal.unsaved) == (b"saved waiting", False)
    assert journal.read(4, 5) == b"d wai" and len(journal.committed) == 2


@pytest.mark.parametrize("room", [0, 3])
def test_a_retried_save_writes_each_byte_once(journal, disk, room):
    journal.append(b"first ")
    journal.save()
    journal.append(b"second ")
    disk.room = room
    with pytest.raises(OSError):
        journal.save()
    journal.append(b"third")
    assert journal.unsaved and journal.read(0, 99) == b"first second third"
    disk.room = 99
    journal.save()
    assert journal.on_disk() == b"first second third"


def test_a_long_record_goes_after_what_waits_and_may_be_made_from_the_log(journal):
    journal.append(b"abc")
    journal.stream(journal.read(at, 1).upper() for at in range(3))
    assert (journal.on_disk(), journal.size, journal.unsaved) == (b"abcABC", 6, False)
    assert journal.read(2, 3) == b"cAB" and len(journal.committed) == 2


@pytest.mark.parametrize("room", [1, 5])
def test_a_long_record_that_does_not_fit_is_refused_and_offsets_stay_true(journal, disk, room):
    journal.append(b"abc")
    disk.room = room
    with pytest.raises(Refused, match="flash-full"):
        journal.stream([b"long", b"record"])
    at, disk.room = journal.size, 99
    journal.append(b"next")
    journal.save()
    assert journal.on_disk().startswith(b"abc") and journal.on_disk()[at:] == b"next"


def test_moves_that_cannot_be_saved_do_not_fill_the_heap(journal):
    with pytest.raises(Refused, match="flash-full"):
        for _ in range(100):
            journal.append(bytes(100))
    assert 2000 < journal.size < 6200
