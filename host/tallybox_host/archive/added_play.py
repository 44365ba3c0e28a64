"""A play that was made without the device. It is written as a log with no moves, so that the
archive keeps, corrects, exports and imports it like any other.
"""

import hashlib
import json
from dataclasses import dataclass, field

from tallybox_engine import games
from tallybox_engine.log import record
from tallybox_engine.result import COOPERATIVE, HIGHEST_WINS, LOWEST_WINS, SOLO, Result
from tallybox_engine.table import Seat, Table

from ..problem import Problem
from ..typed.results import Winners
from ..words.titles import built_in
from .playback import Playback


@dataclass
class AddedPlay:
    title: str
    names: list[str]
    result: Result
    undecided: bool = False  # its result is not known
    guests: list[int] = field(default_factory=list)  # the seats that are not one person
    roles: list[str] = field(default_factory=list)
    seconds: int = 0
    date: str = ""  # 2026-03-05 or 2026-03-05T19:30
    estimated: bool = False
    place: str = ""
    note: str = ""
    ignored: bool = False  # by the statistics
    source: str = ""  # its id in the program that it comes from
    # These two are not stored. They say what its title's earlier plays may still decide.
    named: Winners | None = None  # as given, unless its ranks were
    kind_said: bool = True

    def id(self, nth: int) -> str:
        """It follows from what was played, so that importing twice adds nothing.

        `nth` tells equal plays apart. This is permanent, or a later import would double them.
        """
        if self.source:
            return _hashed([self.source, nth])
        return self._id(self.result.ranks, self.date, nth)

    def released_ids(self, nth: int) -> set[str]:
        """What archive format 2 may have it under: by its day, with places that count seats."""
        result = self.result
        by_seats = [
            Result(result.scores, order=order, teams=range(1, len(self.names) + 1))
            .place(result.winners)
            .ranks
            for order in (HIGHEST_WINS, LOWEST_WINS)
        ]
        return {self._id(ranks, self.date[:10], nth) for ranks in (result.ranks, *by_seats)}

    def playback(self, id: str) -> Playback:
        """What its log reads as. A long import would spend a fifth of its time on reading them."""
        game, result = built_in(self.title) or games.OWN, self.result
        added = {
            "cooperative": result.kind == COOPERATIVE,
            "lowest_wins": result.order == LOWEST_WINS,
            "roles": self.roles,
            "unscored": [at for at, score in enumerate(result.scores, 1) if score is None],
        }
        rare = {"guests": self.guests, "undecided": self.undecided, "ignored": self.ignored}
        rare |= {"solo": result.kind == SOLO, "source": self.source}
        added |= {key: value for key, value in rare.items() if value}
        header = {"format": record.FORMAT, "id": id, "game": game, "seats": self.names}
        header |= {"added": added} | ({"title": self.title} if game == games.OWN else {})
        table = Table()
        for number in range(1, len(self.names) + 1):
            table.add(Seat, number=number)
        result.put(table)
        table.root.over = True
        return Playback(game, header, None, table, table.snapshot(), seconds=self.seconds)

    def _id(self, ranks: list[int], date: str, nth: int) -> str:
        names = [name.casefold() for name in self.names]
        seats = sorted(zip(names, ranks, map(str, self.result.scores), strict=True))
        title = built_in(self.title) or self.title.casefold()
        return _hashed([title, "" if self.estimated else date, seats, nth])


def log_of(play: Playback) -> bytes:
    checkpoint = [1, 0, 0, 0, 0, record.FORMAT, play.game, play.opening, play.seconds]
    text = json.dumps(play.header, ensure_ascii=False, separators=(",", ":"))  # a third as long
    first = record.seal((record.HEADER + text).encode())
    if len(first) > record.LONGEST:
        raise Problem("The names and roles are too long for one play. Shorten them.")
    return first + b"\n\n" + record.encode(record.CHECKPOINT, checkpoint) + b"\n"


def _hashed(facts: list[object]) -> str:
    return hashlib.sha256(json.dumps(facts).encode()).hexdigest()[:12]
