"""A play that was made without the device. It is written as a log with no moves, so that the
archive keeps, corrects, exports and imports it like any other.
"""

import hashlib
import json
from dataclasses import dataclass, field

from tallybox_engine import games
from tallybox_engine.log import record

from ..words.titles import built_in
from .ranking import Scores


@dataclass
class AddedPlay:
    title: str
    names: list[str]
    ranks: list[int]
    scores: Scores
    cooperative: bool = False
    lowest: bool = False
    roles: list[str] = field(default_factory=list)
    seconds: int = 0
    date: str = ""  # 2026-03-05 or 2026-03-05T19:30
    estimated: bool = False
    place: str = ""
    note: str = ""

    def id(self, nth: int) -> str:
        """It follows from what was played, so that importing twice adds nothing.

        `nth` tells equal plays apart. This is permanent, or a later import would double them.
        """
        names = [name.casefold() for name in self.names]
        seats = sorted(zip(names, self.ranks, map(str, self.scores), strict=True))
        title = built_in(self.title) or self.title.casefold()
        facts = [title, "" if self.estimated else self.date[:10], seats, nth]
        return hashlib.sha256(json.dumps(facts).encode()).hexdigest()[:12]

    def log(self, id: str) -> bytes:
        game = built_in(self.title) or games.OWN
        added = {
            "cooperative": self.cooperative,
            "lowest_wins": self.lowest,
            "roles": self.roles,
            "unscored": [at for at, score in enumerate(self.scores, 1) if score is None],
        }
        header = {"format": record.FORMAT, "id": id, "game": game, "seats": self.names}
        header |= {"added": added} | ({"title": self.title} if game == games.OWN else {})
        pieces = [[0, "game", {"made": len(self.names), "over": True}]] + [
            [at, "seat", {"number": at, "rank": rank, "score": score or 0}]
            for at, (rank, score) in enumerate(zip(self.ranks, self.scores, strict=True), 1)
        ]
        checkpoint = [1, 0, 0, 0, 0, record.FORMAT, game, pieces, self.seconds]
        lines = record.encode(record.HEADER, header), record.encode(record.CHECKPOINT, checkpoint)
        return b"\n\n".join(lines) + b"\n"
