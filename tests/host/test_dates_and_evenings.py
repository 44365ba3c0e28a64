"""The order and the dates of games: evenings, wiped boards and wrong clocks."""

import shutil
import time
from datetime import datetime

import pytest

from support import logs
from support.wire import Wire, put_on_flash


@pytest.fixture
def clock(monkeypatch):
    """Sets the PC's clock."""
    return lambda day: monkeypatch.setattr(time, "time", datetime.fromisoformat(day).timestamp)


def game(id, number, **more):
    """A duel with this id, as the device's game of that number."""
    return logs.rewritten(
        logs.duel(id, **more).log.data, b'"number":%d' % id, b'"number":%d' % number
    )


def days(archive):
    return [
        (int(one.id[:2], 16), "~" * one.estimated + str(one.date.date()))
        for one in archive.entries()
    ]


def test_one_command_dates_an_evening(archive, run):
    for number, power_up, since in ((1, 7, 0), (2, 8, 100), (3, 8, 3700), (4, 8, 90_000)):
        archive.store(logs.duel(number, power_up=power_up, since=since).log.data)
    assert "--evening" in run("edit", "03", "--date", "2024-03-01").err
    run("edit", "03", "--evening", "--date", "2024-03-05 19:30", "--place", "Club")
    run("add", "Azul", "--players", "A, B", "--winner", "A", "--date", "2024-03-05")
    there = run("list", "--place", "club", "--json").json()
    assert [(one["id"][:2], one["date"], one["time"]) for one in there] == [
        *[("02", "2024-03-05", "19:30"), ("03", "2024-03-05", "20:30")]
    ]
    assert [len(one["games"]) for one in run("evenings", "--json").json()] == [1, 3, 1]
    assert "Choose from: Club" in run("stats", "--place", "Pub", status=1).err


def test_games_after_a_wipe_come_after_the_old_ones(archive, clock):
    clock("2025-06-10T20:00")
    for number in (1, 2, 3):
        archive.store(game(number, number))
    clock("2025-12-10T20:00")
    archive.store(game(9, 1))
    assert days(archive)[-2:] == [(3, "~2025-06-10"), (9, "~2025-12-10")]
    assert archive.find("last").id == logs.id_of(9)


@pytest.mark.parametrize(("old", "new"), [((5, 6), (1, 2)), ((1, 2), (3, 1, 2))])
def test_a_sync_tells_a_wipe_from_what_is_on_the_device(device, archive, clock, old, new):
    def sync(day, numbers, first_id):
        shutil.rmtree(device.data / "tallybox", ignore_errors=True)
        for number in numbers:
            session = logs.duel(first_id + number)
            path = put_on_flash(device, session, "paused" if number == 3 else "games")
            data = game(first_id + number, number)
            path.write_bytes(
                logs.rewritten(data, logs.DEVICE.encode(), device.app.board.id.encode())
            )
        clock(day)
        Wire(device).sync()

    sync("2025-06-10T20:00", old, 0)
    sync("2025-12-10T20:00", new, 20)
    assert days(archive) == [
        *[(number, "~2025-06-10") for number in old],
        *[(20 + number, "~2025-12-10") for number in sorted(new)],
    ]


@pytest.mark.parametrize("wrong", ("2026-07-01T20:00", "2001-01-01T20:00"))
def test_one_sync_with_a_wrong_clock_spoils_no_other_game(archive, clock, wrong):
    for number, day in enumerate(
        ("2025-06-01T20:00", "2025-06-08T20:00", wrong, "2025-07-08T20:00"), 1
    ):
        clock(day)
        archive.dates.saw_power_up(logs.DEVICE, number, 500)
        archive.store(logs.duel(number, power_up=number).log.data)
    for today in ("2025-07-09", "2030-01-01"):
        clock(today)
        assert days(archive) == [
            *[(1, "2025-06-01"), (2, "2025-06-08"), (3, "~2025-07-08"), (4, "2025-07-08")]
        ]
        assert archive.find("last").number == 4


def test_a_game_from_the_future_gives_way_to_the_next_of_any_kind(archive, run, clock):
    clock("2026-07-01T20:00")
    archive.dates.saw_power_up(logs.DEVICE, 7, 500)
    archive.store(logs.duel().log.data)
    clock("2025-07-01T20:00")
    run("add", "Azul", "--players", "A, B", "--winner", "A", "--date", "2025-07-01")
    clock("2025-07-05T20:00")
    assert archive.find("last").title == "Azul"
    archive.dates.saw_power_up(logs.DEVICE, 7, 4 * 86400 + 500)
    assert (1, "2025-07-01") in days(archive)
