"""What every page uses: its language, its words, the book, and the templates."""

from functools import cache, partial
from http import HTTPStatus
from pathlib import Path
from typing import Any

from flask import current_app, redirect, request, url_for
from flask.typing import ResponseReturnValue
from jinja2 import Environment

from tallybox_engine.words import Words

from ..problem import Problem
from ..report.narration import word
from ..report.page import templates
from ..words.wordbook import LANGUAGES, entries
from .follower import Follower
from .messages import reworded
from .shelf import Edition, Shelf

MOST_ROWS = 100


def language() -> str:
    """The one that was chosen on a page, or else with --language, or else in the browser."""
    asked = request.accept_languages.best_match(LANGUAGES, "en")
    choices = request.cookies.get("tallybox-language"), current_app.config["LANGUAGE"], asked
    return next(one for one in choices if one in LANGUAGES)


def say(key: str, *values: str | int) -> str:
    return _word(language(), key, *values)


def shelf() -> Shelf:
    found: Shelf = current_app.config["SHELF"]
    return found


def book() -> Edition:
    shelf().language = language()
    return shelf().latest()


def follower() -> Follower:
    found: Follower = current_app.config["FOLLOWER"]
    return found


def render(template: str, **values: Any) -> str:
    return _templates(language()).get_template(template).render({"errors": {}} | values)


def done(key: str, endpoint: str, /, **values: Any) -> ResponseReturnValue:
    """The archive has changed. The page that follows says so with that word."""
    shelf().forget()
    return redirect(url_for(endpoint, **values, done=key or None), HTTPStatus.SEE_OTHER)


def worded(message: object) -> str:
    return reworded(str(message), language())


def errors_of(problem: Problem) -> dict[str, str]:
    """Its message by its field, which is "" if no field is the cause."""
    return {problem.field: worded(problem)}


def _word(language: str, key: str, *values: str | int) -> str:
    own = entries(Path(__file__).parent / "words", language)
    if key not in own:
        return word(language, key, *values)
    texts = [value if isinstance(value, int) else ("text", value) for value in values]
    return Words(own.__getitem__).say((key, *texts))


def _link(kind: str, key: str) -> str:
    return url_for(f"{'correcting' if kind in ('play', 'evening') else 'reading'}.{kind}", key=key)


@cache
def _templates(language: str) -> Environment:
    environment = templates(language, "tallybox_host.web")
    environment.globals.update(
        word=partial(_word, language),
        worded=worded,
        link=_link,
        url_for=url_for,
        request=request,
        book=book,
        follower=follower,
        most_rows=MOST_ROWS,
    )
    return environment
