"""The form that adds or corrects a play, and its fields as the commands would take them."""

from dataclasses import dataclass, field
from itertools import zip_longest
from typing import Any, Self

from flask import request

from tallybox_engine.result import (
    COMPETITIVE,
    COOPERATIVE,
    DRAW,
    EVERYBODY,
    HIGHEST_WINS,
    LOWEST_WINS,
    NOBODY,
)

from ..archive import Entry
from ..problem import Problem
from ..typed.results import MOST_PLAYERS, read_score
from .pages import book

TEXTS = ("title", "date", "minutes", "place", "note", "outcome", "order", "kind", "ranks", "teams")
ORDERS = {"highest": HIGHEST_WINS, "lowest": LOWEST_WINS}
OUTCOMES, KINDS = (DRAW, EVERYBODY, NOBODY), (COMPETITIVE, COOPERATIVE)


@dataclass
class Row:
    name: str = ""
    score: str = ""
    won: bool = False

    @property
    def unreadable(self) -> bool:
        try:
            read_score(self.score or "?")
        except Problem:
            return True
        return False


@dataclass
class PlayForm:
    texts: dict[str, str] = field(default_factory=lambda: dict.fromkeys(TEXTS, ""))
    rows: list[Row] = field(default_factory=list)
    new: dict[str, str] = field(default_factory=dict)  # names, each with a known one like it

    @classmethod
    def sent(cls) -> Self:
        """A button beside a new name puts the known one in its place."""
        form = request.form
        seats = zip_longest(
            form.getlist("name")[:MOST_PLAYERS], form.getlist("score"), fillvalue=""
        )
        rows = [
            Row(" ".join(name.split()), score.strip(), str(at) in form.getlist("won"))
            for at, (name, score) in enumerate(seats)
        ][:MOST_PLAYERS]
        for at, row in enumerate(rows):
            row.name = form.get(f"known-{at}", row.name)
        return cls({key: form.get(key, "").strip().replace("\r\n", "\n") for key in TEXTS}, rows)

    @classmethod
    def of(cls, entry: Entry, title: str) -> Self:
        """A game as it stands. What is only estimated or worked out stays blank."""
        date = entry.date.isoformat(" ", "minutes")[: None if entry.timed else 10]
        form = cls()
        form.texts |= {
            "title": title,
            "date": "" if entry.estimated else date,
            "place": entry.place,
            "note": entry.note,
            "outcome": _outcome(entry),
            "order": "lowest" if entry.order == LOWEST_WINS else "",
            "teams": ", ".join(str(one.team or "-") for one in entry.players)
            * any(one.team for one in entry.players),
        }
        form.rows = [
            Row(
                one.name or one.guest,
                "" if one.score is None else str(one.score),
                one in entry.winners,
            )
            for one in entry.players
        ]
        return form

    def typed(self) -> dict[str, Any]:
        """By the names that a TypedPlay and a Correction share."""
        texts, rows = self.texts, self.rows
        scores = [row.score or "?" for row in rows] * any(row.score for row in rows)
        return {key: texts[key] for key in ("title", "date", "place", "note", "ranks", "teams")} | {
            "players": ", ".join('"{}"'.format(row.name.replace('"', '""')) for row in rows),
            "scores": ", ".join(scores),
            "winners": [texts["outcome"]] if texts["outcome"] in OUTCOMES else self._ticked(),
            "kind": texts["kind"] if texts["kind"] in KINDS else "",
            "order": ORDERS.get(texts["order"], 0),
        }

    def changes_from(self, before: "PlayForm") -> dict[str, Any]:
        """A tick that has moved counts for more than an outcome that was merely left as it was."""
        old, new = before.typed(), self.typed()
        changes = {key: new[key] for key in new if new[key] != old[key] and key != "winners"}
        if self.texts["outcome"] != before.texts["outcome"]:
            changes["winners"] = new["winners"]
        elif [row.won for row in self.rows] != [row.won for row in before.rows]:
            changes["winners"] = self._ticked()
        return changes

    def has_unseen_names(self, own: tuple[str, ...] = ()) -> bool:
        """Whether it has new names that the page has not yet shown as new. `own` are the game's."""
        self.new = book().new_among([row.name for row in self.rows if row.name not in own])
        return not set(self.new) <= set(request.form.getlist("shown-as-new"))

    def _ticked(self) -> list[str]:
        """By name where that says which seat, since a name may be a number."""
        names = [row.name.casefold() for row in self.rows]
        return [
            row.name if row.name and names.count(row.name.casefold()) == 1 else str(seat)
            for seat, row in enumerate(self.rows, 1)
            if row.won
        ]


def _outcome(entry: Entry) -> str:
    if entry.state != "finished" or entry.undecided:
        return ""
    if entry.draw or not entry.winners:
        return DRAW if entry.draw else NOBODY
    return EVERYBODY if entry.cooperative and entry.winners == entry.players else ""
