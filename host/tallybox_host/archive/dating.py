"""Notes what the PC learns of when a game began. Boards have no clock, so that is little:
the power-ups that the PC met, and the games' numbers. timeline.py draws the conclusions.

A board whose storage is wiped counts its games from 1 again, which begins a new *numbering*.
"""

import json
import sqlite3
import time
from collections.abc import Collection

SLACK = 5  # seconds by which the device's clock and the PC's may disagree


def note_power_up(db: sqlite3.Connection, device: str, power_up: int, booted: int) -> None:
    """The first meeting stands, so that a game's time does not move with every sync.

    One in the future does not, since the PC's clock was wrong then.
    """
    now = int(time.time())
    changed = db.execute(
        """INSERT INTO power_ups VALUES (:device, :power_up, :booted)
           ON CONFLICT (device, power_up) DO UPDATE SET booted = :booted
           WHERE booted > :latest AND :booted <= :latest""",
        {"device": device, "power_up": str(power_up), "booted": booted, "latest": now + SLACK},
    )
    if changed.rowcount:
        played_in_it = db.execute(
            """SELECT id FROM games
               WHERE device = ? AND (estimated OR started > ?) AND instr(summary, ?)""",
            (device, now + SLACK, f"[{power_up},"),
        )
        for (id,) in played_in_it.fetchall():
            note_start(db, id)


def note_start(db: sqlite3.Connection, id: str) -> None:
    """Give a game its true time, if the PC met the power-up in which it began."""
    device, started, estimated, summary = db.execute(
        "SELECT device, started, estimated, summary FROM games WHERE id = ?", (id,)
    ).fetchone()
    latest = time.time() + SLACK
    if not estimated and started <= latest:
        return
    for nth, (power_up, clock) in enumerate(json.loads(summary)["clocks"]):
        met = db.execute(
            "SELECT booted FROM power_ups WHERE device = ? AND power_up = ?",
            (device, str(power_up)),
        ).fetchone()
        if met and 0 < met[0] + clock <= latest:
            estimated = nth > 0  # if only a later power-up is known, the pause before it is not
            started = min(started, met[0] + clock) if estimated else met[0] + clock
            db.execute(
                "UPDATE games SET started = ?, estimated = ? WHERE id = ?", (started, estimated, id)
            )
            return


def note_numbering(db: sqlite3.Connection, id: str) -> None:
    """A new game joins its device's latest numbering, unless its number is taken there."""
    db.execute(
        """UPDATE games AS new SET numbering = (
               SELECT latest + EXISTS (
                   SELECT 1 FROM games
                   WHERE device = new.device AND numbering = latest AND number = new.number
                       AND number AND substr(id, 1, 12) != substr(new.id, 1, 12))
               FROM (SELECT coalesce(max(numbering), 0) AS latest FROM games
                     WHERE device = new.device))
           WHERE id = ? AND numbering IS NULL""",
        (id,),
    )


def note_listing(
    db: sqlite3.Connection, device: str, listed: Collection[str], wiped: bool
) -> set[int]:
    """The games that are on a device together are of one numbering, and it is the latest.

    `wiped` is a suspicion, which their numbers confirm. Returns the numbers held of it.
    """
    query = "SELECT id, numbering, number FROM games WHERE device = ? AND number > 0"
    rows = db.execute(query, (device,)).fetchall()
    here = {id: number for id, _, number in rows if id[:12] in listed}
    if not here:
        return set()
    latest = max((numbering for id, numbering, _ in rows if id not in here), default=0)
    gone = {number for id, numbering, number in rows if id not in here and numbering == latest}
    moved_on = not wiped and min(one for id, one, _ in rows if id in here) > latest
    lower = min(here.values()) <= max(gone, default=0)
    if moved_on or (wiped and lower) or not gone.isdisjoint(here.values()):
        latest, gone = latest + 1, set()
    db.executemany(
        "UPDATE games SET numbering = :latest WHERE id = :id AND numbering != :latest",
        [{"id": id, "latest": latest} for id in here],
    )
    return gone | set(here.values())
