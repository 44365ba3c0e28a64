"""Fills an archive with the season that season.toml describes, up to last week."""

import tomllib
from collections.abc import Mapping, Sequence
from datetime import date, datetime, time, timedelta
from pathlib import Path
from random import Random
from typing import Any

from tallybox_engine.log import record
from tallybox_engine.result import EVERYBODY, LOWEST_WINS, NOBODY
from tallybox_engine.table import Seat

from ..archive import Archive
from ..import_export.new_play import new_play
from ..typed.results import Scores, Winners
from .played import played

DEVICE = "de300000c1ab"
FRIDAY, DOORS_OPEN, EVENING_S = 4, time(18, 30), 3 * 3600
FEWEST_PRESENT = 5
LUCK = 1.6  # against differences in skill of about 1


class Season:
    def __init__(self, archive: Archive, seed: int = 2) -> None:
        self._archive, self._number = archive, 0
        # Apart, so that what is played does not depend on how a game goes.
        self._programme, self._rng = Random(seed), Random(seed)
        self._club = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))

    def play(self) -> None:
        today = date.today()
        last = today - timedelta((today.weekday() - FRIDAY) % 7 or 7)
        with self._archive.transaction():
            for weeks in reversed(range(self._club["evenings"])):
                self._evening(datetime.combine(last - timedelta(weeks=weeks), DOORS_OPEN))

    def _evening(self, opening: datetime) -> None:
        rng, people, kinds = self._rng, self._club["people"], self._club["games"]
        keenness = {name: one["comes"] - rng.random() for name, one in people.items()}
        keenest = sorted(people, key=keenness.__getitem__, reverse=True)
        present = [
            one for at, one in enumerate(keenest) if at < FEWEST_PRESENT or keenness[one] > 0
        ]
        place, power_up, clock = rng.choice(self._club["places"]), rng.randrange(1, 2**29), 0
        self._archive.dates.adopt_power_up(DEVICE, power_up, int(opening.timestamp()))
        weights, programme = [kind["often"] for kind in kinds], Random(self._programme.random())
        while clock < EVENING_S:
            clock += rng.randint(180, 600)
            (kind,) = programme.choices(kinds, weights)
            weights[kinds.index(kind)] /= 4  # a second go is less likely
            if "id" in kind:
                id = self._on_the_device(kind, present, power_up, clock)
            else:
                id = self._added(kind, present, opening + timedelta(0, clock))
            if id:
                self._archive.edit(id, {"place": place})
                clock += self._archive.receipt(id).entry.seconds

    def _on_the_device(
        self, kind: Mapping[str, Any], present: list[str], power_up: int, clock: int
    ) -> str:
        session = played(kind, self._rng, power_up, clock)
        if not session:
            return ""
        self._number += 1
        names = self._seated(present, [seat.rank for seat in session.table.all(Seat)])
        header = session.header | {"seats": names, "device": DEVICE, "number": self._number}
        header["id"] = self._rng.randbytes(6).hex()
        records = session.log.read(0, session.log.size).partition(b"\n")[2]
        return self._archive.store(record.encode(record.HEADER, header) + b"\n" + records).id

    def _added(self, kind: Mapping[str, Any], present: list[str], began: datetime) -> str:
        rng, order = self._rng, LOWEST_WINS if kind.get("lowest") else 0
        seats = range(rng.randint(*kind["players"]))
        scores: Scores = [None for _ in seats]
        winners: Winners = ()
        if "won" in kind:
            winners = EVERYBODY if rng.random() < kind["won"] else NOBODY
        else:
            scores = [round(rng.triangular(*kind["scores"])) for _ in seats]
        play = new_play(kind["title"], ["" for _ in seats], scores, winners, order)
        play.names = self._seated(present, play.result.ranks)
        play.date, play.seconds = (
            began.isoformat("T", "minutes"),
            60 * rng.randint(*kind["minutes"]),
        )
        return self._archive.add(play, play.id(0), backdated=True).id

    def _seated(self, present: list[str], ranks: Sequence[int]) -> list[str]:
        """Names for a result that is already known: the stronger are likelier to have won it."""
        rng, people = self._rng, self._club["people"]
        table = rng.sample(present, len(ranks))
        best_first = sorted(table, key=lambda name: -rng.gauss(people[name]["skill"], LUCK))
        by_rank = sorted(range(len(ranks)), key=ranks.__getitem__)
        return [best_first[by_rank.index(seat)] for seat in range(len(ranks))]
