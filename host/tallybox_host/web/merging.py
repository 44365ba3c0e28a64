"""The page that makes two names one person or two titles one game, and parts them again."""

from http import HTTPStatus

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from ..archive import open_archive
from ..archive.corrections import PERSON, TITLE
from ..editing.merging import merge
from ..problem import Problem
from .pages import book, render, shelf, worded

pages = Blueprint("merging", __name__)


@pages.get("/merge")
def form() -> str:
    return render("merge.html", typed=request.args, said=[])


@pages.post("/merge")
def make() -> ResponseReturnValue:
    """With no name to keep, it parts that spelling from the one that it reads as."""
    subject = PERSON if PERSON in request.form else TITLE
    spelling = request.form[subject]
    name = request.form.get(f"{subject}-kept", spelling).strip()
    new = book().new_among([name]) if subject == PERSON else {}
    unseen = new and request.form.get("shown-as-new") != name
    try:
        with open_archive() as archive, archive.trial() if unseen else archive.transaction():
            said = merge(archive, spelling, name, subject)
    except Problem as problem:
        errors = {f"{subject}-kept" if problem.field == "name" else subject: worded(problem)}
        page = render("merge.html", typed=request.form, errors=errors, said=[])
        return page, HTTPStatus.UNPROCESSABLE_ENTITY
    if unseen:
        return render("merge.html", typed=request.form, said=[], new=name)
    shelf().forget()
    return render("merge.html", typed={}, said=said)
