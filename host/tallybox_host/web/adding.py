"""The page that adds a play."""

import hashlib
from http import HTTPStatus
from secrets import token_hex

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from ..archive import open_archive
from ..editing.adding import TypedPlay, add_play
from ..problem import Problem, about
from ..typed.results import MOST_PLAYERS
from .pages import done, errors_of, render, say
from .play_form import PlayForm, Row

pages = Blueprint("adding", __name__)
ROWS = 4


@pages.get("/add")
def form() -> str:
    return _page(PlayForm(), token_hex(8))


@pages.post("/add")
def add() -> ResponseReturnValue:
    sent, token = PlayForm.sent(), request.form["token"]
    if "more" in request.form:
        return _page(sent, token, len(sent.rows) + ROWS)
    rows, sent.rows = len(sent.rows), [row for row in sent.rows if row != Row()]
    unseen = sent.has_unseen_names()
    try:
        typed = TypedPlay(**sent.typed(), minutes=_minutes(sent.texts["minutes"]))
        # The same form with the same words in it is the same play, however often it is sent.
        id = hashlib.sha256(ascii((token, typed)).encode()).hexdigest()[:12]
        with open_archive() as archive, archive.trial() if unseen else archive.transaction():
            entry = add_play(archive, typed, id)
    except Problem as problem:
        return _page(sent, token, rows, errors_of(problem)), HTTPStatus.UNPROCESSABLE_ENTITY
    return _page(sent, token, rows) if unseen else done("added", "correcting.play", key=entry.id)


def _minutes(typed: str) -> int:
    with about("minutes"):
        if typed and not (typed.isdecimal() and len(typed) < 6):
            raise Problem(say("not-minutes"))
    return int(typed or 0)


def _page(
    form: PlayForm, token: str, rows: int = ROWS, errors: dict[str, str] | None = None
) -> str:
    form.rows += [Row() for _ in range(min(rows, MOST_PLAYERS) - len(form.rows))]
    return render("add.html", form=form, token=token, errors=errors or {})
