"""The pages of a game and of an evening, each with the forms that correct it."""

from functools import partial
from http import HTTPStatus

from flask import Blueprint, abort, request
from flask.typing import ResponseReturnValue

from ..archive import Entry, open_archive
from ..editing.correcting import Correction, correct, corrected_fields, take_back
from ..problem import Problem
from ..report.chat import evening_text
from ..report.narration import Narrator
from ..report.page import MOST_MOVES, course
from .pages import book, done, errors_of, language, render
from .paging import leaf_of
from .play_form import PlayForm

pages = Blueprint("correcting", __name__)
IN_FULL, ALL_MOVES = 12, 5000


@pages.get("/play/<key>")
def play(key: str) -> str:
    entry = _entry(key)
    return _play_page(entry, _form_of(entry), {})


@pages.post("/play/<key>")
def correct_play(key: str) -> ResponseReturnValue:
    entry, sent = _entry(key), PlayForm.sent()
    before = _form_of(entry)
    if len(sent.rows) != len(before.rows):
        abort(HTTPStatus.BAD_REQUEST)
    unseen = sent.has_unseen_names(tuple(row.name for row in before.rows))
    try:
        with open_archive() as archive, archive.trial() if unseen else archive.transaction():
            correct(archive, [entry], Correction(**sent.changes_from(before)))
    except Problem as problem:
        return _play_page(entry, sent, errors_of(problem)), HTTPStatus.UNPROCESSABLE_ENTITY
    return _play_page(entry, sent, {}) if unseen else done("saved", ".play", key=key)


@pages.post("/play/<key>/hide")
def hide(key: str) -> ResponseReturnValue:
    with open_archive() as archive:
        correct(archive, [_entry(key)], Correction(hidden=True))
    return done("", ".play", key=key)


@pages.post("/play/<key>/take-back")
def take_correction_back(key: str) -> ResponseReturnValue:
    with open_archive() as archive:
        take_back(archive, _entry(key), request.form.getlist("field"))
    return done("taken-back", ".play", key=key)


@pages.get("/evening/<key>")
def evening(key: str) -> str:
    return _evening_page(book().evenings.get(key) or abort(404), {})


@pages.post("/evening/<key>")
def correct_evening(key: str) -> ResponseReturnValue:
    games, form = book().evenings.get(key) or abort(404), request.form
    typed = Correction(date=form["date"].strip() or None, place=form["place"].strip() or None)
    try:
        with open_archive() as archive:
            correct(archive, games, typed, by_evening=True)
    except Problem as problem:
        return _evening_page(games, errors_of(problem)), HTTPStatus.UNPROCESSABLE_ENTITY
    return done("saved", ".evening", key=key)


def _entry(key: str) -> Entry:
    return book().by_id.get(key) or abort(404)


def _form_of(entry: Entry) -> PlayForm:
    return PlayForm.of(entry, Narrator(entry, language()).title)


def _play_page(entry: Entry, form: PlayForm, errors: dict[str, str]) -> str:
    with open_archive(create=False) as archive:
        return render(
            "play.html",
            entry=entry,
            course=course(archive, ALL_MOVES, Narrator(entry, language())),
            corrected=corrected_fields(archive, entry),
            form=form,
            errors=errors,
        )


def _evening_page(games: list[Entry], errors: dict[str, str]) -> str:
    with open_archive(create=False) as archive:
        return render(
            "one_evening.html",
            games=games,
            leaf=leaf_of(games, IN_FULL),
            course=partial(course, archive, MOST_MOVES),
            chat=evening_text(games, language()),
            errors=errors,
        )
