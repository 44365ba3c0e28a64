"""Notes what the PC learns of when a game began. Boards have no clock, so that is little:
the power-ups that the PC met, and the games' numbers. timeline.py draws the conclusions.

A board whose storage is wiped counts its games from 1 again, which begins a new *numbering*.
"""

import json
import sqlite3
import time
from collections.abc import Collection
from dataclasses import dataclass

from .playback import whole_number
from .schema import transaction

DAY = 86400
SLACK = 5  # seconds by which the device's clock and the PC's may disagree
DRIFT = 3600  # and by which they may after a long power-up
EARLIEST = 1735689600  # 2025. No device is older, so a clock that says less is wrong

Meetings = dict[tuple[str, int], list[int]]  # when a device's power-up began, by the PC's clock


@dataclass(slots=True)
class Noted:
    arrival: int  # counts the games as they came into the archive
    id: str
    device: str
    numbering: int
    number: int
    time: int  # Unix time. While it is `estimated`, the game began no later
    clocks: dict[int, int]  # see Playback
    clock: tuple[int, int] | None  # the first of the linked power-ups, and the seconds from it
    estimated: bool = True
    typed: tuple[int, int] | None = None  # the first and last second of the date that was typed

    def possible(self, now: int) -> bool:
        return (EARLIEST if self.clocks else DAY) <= self.time <= now + SLACK


class Dates:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db

    def noted(self, id: str | None = None) -> list[Noted]:
        """That game, or all in the order of their numbers."""
        rows = self._db.execute(
            f"""SELECT arrival, id, device, numbering, number, started,
                   json_extract(summary, '$.clocks')
                FROM games WHERE {"id = :id" if id else "true"}""",
            {"id": id},
        )
        found = []
        for arrival, game, device, numbering, number, started, text in rows.fetchall():
            clocks = dict(json.loads(text)) if text != "[]" else {}
            first = next(iter(clocks.items()), None)
            found.append(Noted(arrival, game, device, numbering, number, started, clocks, first))
        found.sort(key=lambda game: (game.numbering, game.number, game.arrival))
        # After a cut, older firmware could use a number twice. The earlier power-up comes first.
        since = {power_up: game.number for game in reversed(found) for power_up in game.clocks}
        return sorted(
            found,
            key=lambda game: (
                game.numbering,
                game.number,
                since[game.clock[0]] if game.clock else 0,
            ),
        )

    def meetings(self, power_up: int | None = None) -> Meetings:
        query = "SELECT * FROM meetings WHERE power_up = :one OR :one IS NULL ORDER BY 1, 2, 3"
        found: Meetings = {}
        for device, one, booted in self._db.execute(query, {"one": power_up and str(power_up)}):
            found.setdefault((device, int(one)), []).append(booted)
        return found

    def saw_power_up(self, device: str, power_up: int, seconds: int) -> None:
        """The device has been on for `seconds` now, which dates the games of this power-up."""
        now = int(time.time())
        with transaction(self._db):
            self.adopt_power_up(device, power_up, now - whole_number(seconds))
            query = "UPDATE games SET started = ? WHERE device = ? AND started < ?"
            self._db.execute(query, (now, device, EARLIEST))

    def adopt_power_up(self, device: str, power_up: int, booted: int) -> None:
        """Of meetings that agree the first stands, so that no time moves with every sync."""
        self._db.execute(
            """INSERT INTO meetings SELECT :device, :power_up, :booted WHERE NOT EXISTS (
                   SELECT 1 FROM meetings
                   WHERE device = :device AND power_up = :power_up
                       AND abs(booted - :booted) <= :drift)""",
            {"device": device, "power_up": str(power_up), "booted": booted, "drift": DRIFT},
        )

    def begun_by(self, id: str, started: int) -> None:
        """Take an earlier estimate, unless a wrong clock gave it to a device's game."""
        self._db.execute(
            """UPDATE games SET started = :started WHERE id = :id AND iif(
                   device = '', :started < started,
                   :started >= :earliest AND started NOT BETWEEN :earliest AND :started)""",
            {"id": id, "started": started, "earliest": EARLIEST},
        )

    def give_numbering(self, id: str) -> None:
        """A new game joins its device's latest numbering, unless its number is taken there."""
        self._db.execute(
            """UPDATE games AS new SET numbering = (
                   SELECT latest + iif(new.number, EXISTS (
                       SELECT 1 FROM games
                       WHERE device = new.device AND numbering = latest AND number = new.number
                           AND substr(id, 1, 12) != substr(new.id, 1, 12)), 0)
                   FROM (SELECT coalesce(max(numbering), 0) AS latest FROM games
                         WHERE device = new.device))
               WHERE id = ? AND numbering IS NULL""",
            (id,),
        )

    def adopt_numbering(self, id: str, numbering: int) -> None:
        query = "UPDATE games SET numbering = ? WHERE id = ? AND numbering != ?"
        self._db.execute(query, (numbering, id, numbering))

    def saw_listing(self, device: str, listed: Collection[str], wiped: bool) -> int:
        """The games that are on a device together are of one numbering, and it is the latest.

        `wiped` is a suspicion, which their numbers confirm. Returns how many games of that
        numbering never came.
        """
        query = "SELECT id, numbering, number FROM games WHERE device = ? AND number > 0"
        with transaction(self._db):
            rows = self._db.execute(query, (device,)).fetchall()
            here = {id: number for id, _, number in rows if id[:12] in listed}
            if not here:
                return 0
            latest = max((numbering for id, numbering, _ in rows if id not in here), default=0)
            gone = {number for id, one, number in rows if id not in here and one == latest}
            moved_on = not wiped and min(one for id, one, _ in rows if id in here) > latest
            lower = min(here.values()) <= max(gone, default=0)
            if moved_on or (wiped and lower) or not gone.isdisjoint(here.values()):
                latest, gone = latest + 1, set()
            for id in here:
                self.adopt_numbering(id, latest)
        numbers: set[int] = gone | set(here.values())
        return max(numbers) - len(numbers)

    def newly_missing(self, device: str, missing: int) -> bool:
        """Whether that is more games than the sync before found to be gone."""
        with transaction(self._db):
            query = "SELECT coalesce(max(missing), 0) FROM devices WHERE device = ?"
            before: int = self._db.execute(query, (device,)).fetchone()[0]
            self._db.execute(
                """INSERT INTO devices VALUES (?, ?, ?)
                   ON CONFLICT (device) DO UPDATE SET missing = excluded.missing""",
                (device, int(time.time()), missing),
            )
        return missing > before

    def devices(self) -> list[str]:
        """Those that this archive has synced."""
        return [device for (device,) in self._db.execute("SELECT device FROM devices")]
