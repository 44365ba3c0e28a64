"""The page that makes two names one person or two titles one game, and parts them again."""

from http import HTTPStatus

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from ..archive import open_archive
from ..archive.corrections import PERSON, TITLE
from ..editing.merging import merge
from ..problem import Problem
from .pages import render, shelf, worded

pages = Blueprint("merging", __name__)


@pages.get("/merge")
def form() -> str:
    return render("merge.html", typed=request.args, said=[])


@pages.post("/merge")
def make() -> ResponseReturnValue:
    """With no name to keep, it parts that spelling from the one that it reads as."""
    subject = PERSON if PERSON in request.form else TITLE
    spelling = request.form[subject]
    try:
        with open_archive() as archive:
            said = merge(archive, spelling, request.form.get(f"{subject}-kept", spelling), subject)
    except Problem as problem:
        errors = {f"{subject}-kept" if problem.field == "name" else subject: worded(problem)}
        page = render("merge.html", typed=request.form, errors=errors, said=[])
        return page, HTTPStatus.UNPROCESSABLE_ENTITY
    shelf().forget()
    return render("merge.html", typed={}, said=said)
