"""Both readers of logs, the device and the PC, against seeded damage and seeded nonsense."""

import random
import shutil
import tracemalloc

import pytest

from support import logs
from support.fuzzing import hostile, spoiled
from support.wire import on_flash, put_on_flash
from tallybox_engine import games
from tallybox_engine.cpython.memory_log import MemoryLog
from tallybox_engine.log import record
from tallybox_host.archive import playback
from tallybox_host.report.narration import Narrator

SAMPLES = {
    id: logs.random_game(id, 1, 12, finish=False, names=("Ann", "Bo")).log.data for id in games.IDS
}


def test_damage_costs_only_the_records_that_it_touches():
    rng = random.Random(1)
    for _ in range(400):
        data = SAMPLES[rng.choice(games.IDS)]
        damaged = spoiled(rng, data)
        lines = set(data.split(b"\n")) - {b""}
        intact = [line for line in damaged.split(b"\n") if line.strip() in lines]
        found = [one for one in record.scan(MemoryLog(damaged)) if one[1]]
        assert [one for _, one in found] == list(map(record.decode, intact))
        assert all(record.read_at(MemoryLog(damaged), at) == one for at, one in found)


def test_a_record_past_the_limit_is_refused_in_bounded_memory():
    def move(size):
        line = record.encode(record.MOVE, [1, 0, 0, 0, "", [], [], []])
        return record.encode(record.MOVE, [1, 0, 0, 0, "x" * (size - len(line)), [], [], []])

    sizes = (record.LONGEST, record.LONGEST + 1, 2_000_000, 100)
    log = MemoryLog(b"\n".join(map(move, sizes)))
    tracemalloc.start()
    whole = [bool(one) for _, one in record.scan(log)]
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert whole == [True, False, False, True] and peak < 60_000
    assert record.decode(record.seal(b"m" + b"[" * 8000)) is None


@pytest.mark.parametrize("spoil", [spoiled, hostile])
def test_the_pc_keeps_and_tells_any_log(archive, run, spoil):
    archive.db.execute("PRAGMA synchronous = OFF")
    rng = random.Random(1)
    for number in range(120):
        data = spoil(rng, SAMPLES[rng.choice(games.IDS)])
        stored = archive.store(data, logs.id_of(number))
        assert (
            archive.logs.held(stored.id) == [data]
            and Narrator(stored.entry).headline().isprintable()
        )
        assert playback.read(data).state in ("running", "finished", "unreadable")
        if number % 4 == 0:
            assert run("show", stored.id).out
    assert len(run("export", "--format", "json").json()) == 120
    assert run("list").out and run("stats").out


@pytest.mark.parametrize("spoil", [spoiled, hostile])
@pytest.mark.parametrize("id", games.IDS)
def test_the_device_starts_with_any_log_and_keeps_it(device, player, id, spoil):
    """Nonsense under a right checksum may get as far as the rules, and then gets a message."""
    rng, folder = random.Random(id), device.data / "tallybox"
    for _ in range(15):
        data = spoil(rng, SAMPLES[id])
        device.power_off()
        shutil.rmtree(folder, ignore_errors=True)
        (folder / "now").mkdir(parents=True)
        (folder / "now" / f"0001.{id}.{logs.id_of(1)}.log").write_bytes(data)
        device.power_on()
        for key in ["b", "a", "b", "a", "up", "right", "a", "a", "a"]:
            if crashes := device.probe("crashes"):
                assert spoil is hostile and len(crashes) <= 2
                if len(crashes) == 1:  # and it has gone on
                    continue
                player.expect("Something went wrong")
                player.press("a")
                assert device.probe("screen") == "home"
                break
            for down in (True, False):
                device.set_key(key, down)
                device.advance(30)
        device.probe("crashes")
        assert on_flash(device)[logs.id_of(1)].startswith(data)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (b'"health",18,15', b'"health",18', "Damaged move skipped"),
        (b'[0,"game",', b'[0,"game",7,', "too damaged"),
    ],
)
def test_nonsense_under_a_right_checksum_counts_as_damage(device, player, old, new, message):
    session = logs.duel(finish=False)
    assert old in session.log.data
    session.log.data = logs.rewritten(session.log.data, old, new)
    put_on_flash(device, session, "now")
    player.cut()
    player.expect(message)
