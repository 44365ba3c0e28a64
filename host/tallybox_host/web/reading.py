"""The pages that only read the book: its totals, the search, each player and each title."""

from http import HTTPStatus
from pathlib import Path
from typing import Any

from flask import Blueprint, abort, redirect, request, send_file, url_for
from flask.typing import ResponseReturnValue

from .. import report
from ..problem import Problem
from ..report.chat import standings_text
from ..report.narration import Narrator
from ..report.selection import Selection
from ..words.wordbook import LANGUAGES
from .pages import book, language, render, worded
from .paging import leaf_of

pages = Blueprint("reading", __name__)
FILTERS = ("game", "player", "since", "until")


@pages.get("/")
def front() -> ResponseReturnValue:
    selection, errors = searched()
    if errors:
        return redirect(url_for(".search", **typed_filters()))
    totals = book().totals(language(), selection)
    chat = standings_text(totals["stats"], language())
    return render("front.html", **totals, chat=chat, filters=typed_filters())


@pages.get("/plays")
def search() -> ResponseReturnValue:
    selection, errors = searched()
    found = [] if errors else book().pick(selection, hidden="hidden" in request.args)
    leaf = leaf_of(found[::-1])
    page = render("search.html", leaf=leaf, errors=errors, filters=typed_filters())
    return page, HTTPStatus.UNPROCESSABLE_ENTITY if errors else HTTPStatus.OK


@pages.get("/player")
def player() -> ResponseReturnValue:
    name = request.args["key"]
    if name in book().spellings:
        return redirect(url_for(".player", key=book().spellings[name]))
    if name not in book().names:
        abort(404)
    totals = book().totals(language())
    games = [one for one in book().pick(Selection()) if any(p.name == name for p in one.players)]
    return render(
        "player.html",
        name=name,
        person=next((one for one in totals["people"] if one["name"] == name), None),
        rivals=[pair for pair in totals["stats"]["head_to_head"] if name in pair["names"]],
        leaf=leaf_of(games[::-1]),
    )


@pages.get("/title")
def title() -> str:
    name = request.args["key"]
    try:
        games = book().pick(Selection(game=name))
    except Problem:
        abort(404)
    name = Narrator(games[-1], language()).title if games else name
    figures = book().totals(language())["stats"]["games"]
    return render(
        "title.html",
        name=name,
        figures=[game for game in figures if game["title"].casefold() == name.casefold()],
        leaf=leaf_of(games[::-1]),
    )


@pages.get("/report.css")
def styles() -> ResponseReturnValue:
    return send_file(Path(report.__file__).parent / "templates" / "page.css")


@pages.post("/language")
def choose_language() -> ResponseReturnValue:
    chosen, back = request.form["language"], request.referrer or ""
    response = redirect(back if back.startswith(request.host_url) else "/")
    if chosen in LANGUAGES:
        response.set_cookie("tallybox-language", chosen, 400 * 86400, samesite="Strict")
    return response


def typed_filters() -> dict[str, Any]:
    return {key: text for key in FILTERS if (text := request.args.get(key, "").strip())}


def searched() -> tuple[Selection, dict[str, str]]:
    """What the address asks for, and what is wrong with each field."""
    typed = typed_filters()
    errors = {key: error for key in typed if (error := _error({key: typed[key]}))}
    if not errors and {"since", "until"} <= typed.keys() and (error := _error(typed)):
        errors["until"] = error
    return _selection(typed), errors


def _error(typed: dict[str, str]) -> str:
    try:
        book().pick(_selection(typed))
    except Problem as problem:
        return worded(problem)
    return ""


def _selection(typed: dict[str, str]) -> Selection:
    game = _whole(typed["game"], book().titles(language())) if "game" in typed else None
    players = (_whole(typed["player"], book().names),) if "player" in typed else ()
    return Selection(game, players, typed.get("since"), typed.get("until"))


def _whole(part: str, known: list[str]) -> str:
    """Part of a title or a name is enough, if only one has it and it is no merged spelling."""
    found = [one for one in known if part.casefold() in one.casefold()]
    merged = part.casefold() in map(str.casefold, book().spellings)
    return found[0] if len(found) == 1 and not merged else part
