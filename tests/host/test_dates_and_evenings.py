"""The order and the dates of games: evenings, wiped boards and wrong clocks."""

import itertools
import shutil
import time
from datetime import datetime

import pytest

from support import logs
from support.wire import Wire, put_on_flash
from tallybox_engine import games
from tallybox_engine.log import resuming
from tallybox_host.archive import open_archive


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


def meet(archive, power_up, seconds=500):
    archive.dates.saw_power_up(logs.DEVICE, power_up, seconds)


@pytest.mark.parametrize("wrong", ("1970-01-01T00:05", "2020-03-01T20:00", "2030-03-01T20:00"))
@pytest.mark.parametrize("order", (1, -1))
def test_a_wrong_clock_gives_way_to_a_right_one_in_that_power_up(archive, clock, wrong, order):
    for number, day in enumerate((wrong, "2026-06-01T20:00")[::order], 1):
        clock(day)
        meet(archive, 7)
        archive.store(logs.duel(number).log.data)
    clock("2026-06-02T10:00")
    assert days(archive) == [(1, "2026-06-01"), (2, "2026-06-01")]


def test_two_possible_times_for_one_power_up_make_an_estimate(archive, clock):
    for number, day in enumerate(("2026-01-01T20:00", "2026-06-01T20:00"), 1):
        clock(day)
        meet(archive, 7)
        archive.store(logs.duel(number).log.data)
    assert days(archive) == [(1, "~2026-06-01"), (2, "~2026-06-01")]


def test_a_backup_from_1970_imports(device, archive, run, clock, monkeypatch):
    put_on_flash(device, logs.duel())
    clock("1970-01-01T00:00:01")
    assert Wire(device).sync()
    run("edit", "last", "--note", "kept")
    run("export", "--format", "logs", "-o", "backup.zip")
    clock("2026-06-01T20:00")
    monkeypatch.setenv("TALLYBOX_HOME", "new")
    assert not run("import", "backup.zip").err
    with open_archive() as new:
        assert (days(new), new.find("last").note) == ([(1, "~2026-06-01")], "kept")


def test_a_typed_date_takes_along_the_estimates_before_it(archive, run, clock):
    clock("2026-05-01T09:00")
    archive.store(logs.duel(1, power_up=1).log.data)
    clock("2026-06-02T09:00")
    for number in (2, 3, 4):
        archive.store(logs.duel(number, power_up=number).log.data)
    run("edit", "03", "--date", "2026-06-01")
    assert days(archive) == [
        *[(1, "~2026-05-01"), (2, "~2026-06-01"), (3, "2026-06-01"), (4, "~2026-06-02")]
    ]
    run("edit", "last", "--date", "2026-06-01 19:00")
    assert [number for number, _ in days(archive)] == [1, 2, 3, 4]
    assert archive.find("last").number == 4


def test_the_games_before_a_power_cut_stay_before_those_that_are_given_a_time(archive, run, clock):
    clock("2026-06-05T23:00")
    meet(archive, 2, 7000)
    for number in (1, 2):
        archive.store(logs.duel(number, power_up=number).log.data)
    run("edit", "last", "--evening", "--date", "2026-06-05 20:00")
    assert days(archive) == [(1, "~2026-06-05"), (2, "2026-06-05")]


def with_cuts(archive, count=13, cuts=(4, 9)):
    """Games ten minutes apart. Those in `cuts` are played on in the next power-up."""
    power_up, since = 1, 100
    for number in range(1, count + 1):
        session = logs.duel(number, ["Anna", "Ben"], power_up=power_up, since=since, finish=False)
        if number in cuts:
            power_up, since = power_up + 1, 5
        ticks = zip(itertools.repeat(power_up), itertools.count(since + 50 * (number not in cuts)))
        session = resuming.resume(session.log, games.load, ticks.__next__)
        logs.attack(session, "arthur", 3, 1)
        archive.store(session.log.data)
        archive.edit(logs.id_of(number), {"winners": [1]})
        since += 600


@pytest.mark.parametrize("met", (1, 3))
def test_power_cuts_leave_an_evening_whole(archive, run, clock, met):
    clock("2026-06-05T20:00")
    meet(archive, met, 3000)
    clock("2026-06-07T10:00")
    with_cuts(archive)
    assert {day[-10:] for _, day in days(archive)} == {"2026-06-05"}
    assert [len(one["games"]) for one in run("evenings", "--json").json()] == [13]
    run("edit", "04", "--hide")
    assert [len(one["games"]) for one in run("evenings", "--json").json()] == [12]
    run("edit", "last", "--evening", "--date", "2026-06-05 19:00", "--unhide")
    times = [one["time"] for one in run("list", "--json").json()]
    assert times == sorted(times) and (times[0], times[-1]) == ("19:00", "21:01")
    gain = round(run("stats", "--json").json()["standings"][0]["rating"]) - 1000
    report = run("report", "-o", "-").out
    assert f"+{gain}" in report and report.partition('id="latest"')[2].count('href="#game-') >= 13


def test_a_game_that_is_played_on_a_week_later_joins_no_evenings(archive, run, clock):
    for power_up, day in enumerate(("2026-06-05T20:00", "2026-06-12T20:00"), 1):
        clock(day)
        meet(archive, power_up, 3000)
    with_cuts(archive, 4, cuts=[2])
    assert [len(one["games"]) for one in run("evenings", "--json").json()] == [2, 2]


def test_the_report_says_when_an_evening_has_more_games_than_it_lists(archive, run):
    with_cuts(archive, 32, cuts=())
    assert "The latest 30 games of 32" in run("report", "-o", "-").out


def test_of_two_games_with_one_number_the_later_power_ups_is_last(archive):
    for id, number, power_up in ((3, 2, 8), (1, 1, 7), (2, 2, 7)):  # the running one comes first
        archive.store(game(id, number, power_up=power_up))
    archive.dates.saw_listing(logs.DEVICE, [logs.id_of(id) for id in (1, 2, 3)], False)
    assert archive.find("last").id == logs.id_of(3)
