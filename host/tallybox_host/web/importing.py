"""The page that imports a file. It shows how the file is read and asks, before it stores."""

import re
from collections import Counter
from dataclasses import dataclass, field, replace
from http import HTTPStatus
from pathlib import Path
from uuid import UUID, uuid4

from flask import Blueprint, abort, current_app, redirect, request, url_for
from flask.typing import ResponseReturnValue

from ..archive import Archive, Receipt, open_archive
from ..editing.adding import new_names
from ..import_export.corrected import ask_about_changes
from ..import_export.from_file import read_plays
from ..import_export.import_logs import import_logs, single_file, store_log
from ..import_export.log_file import as_on_the_device
from ..import_export.questions import Question
from ..import_export.reading import Reading
from ..import_export.sheet.headings import ROLES
from ..import_export.storing import store_plays
from ..problem import Problem
from ..report.narration import word
from .pages import book, render, say, shelf, worded

pages = Blueprint("importing", __name__)
FIRST_PLAYS = 8


@dataclass
class Intake:
    """What a file brings."""

    reading: Reading | None = None  # logs and backups have none
    receipts: list[Receipt] = field(default_factory=list)  # only the first, if it is not `ready`
    problems: list[str] = field(default_factory=list)
    ready: bool = False

    @property
    def counts(self) -> Counter[str]:
        return Counter(receipt.status for receipt in self.receipts)


@pages.get("/import")
def form() -> str:
    return render("import.html")


@pages.post("/import")
def read() -> ResponseReturnValue:
    file, token = request.files.get("file"), uuid4()
    if not file or not file.filename:
        page = render("import.html", errors={"file": say("no-file")})
        return page, HTTPStatus.UNPROCESSABLE_ENTITY
    _folder(token).mkdir()
    file.save(_folder(token) / (re.sub(r"[^\w.\- ]", "_", file.filename)[-60:].strip(". ") or "_"))
    return redirect(url_for(".preview", token=token), HTTPStatus.SEE_OTHER)


@pages.route("/import/<uuid:token>", methods=["GET", "POST"])
def preview(token: UUID) -> str:
    """It stores only what it has shown: after a new answer, it shows the file again."""
    path = next(_folder(token).glob("*"), None) or abort(404)
    shown, given = _sent("shown."), _sent("answer.")
    changed = {key: answer for key, answer in given.items() if answer != shown.get(key, "")}
    answers, storing = _sent("earlier.") | changed, "store" in request.form and not changed
    with open_archive() as archive, archive.transaction() if storing else archive.trial():
        intake = _take(archive, path, answers, storing)
    if storing and intake.ready:
        shelf().forget()
        return render("imported.html", name=path.name, intake=intake, most=FIRST_PLAYS)
    names = {player.name for one in intake.receipts for player in one.entry.players}
    return render(
        "import_preview.html",
        name=path.name,
        intake=intake,
        answers=answers,
        bad_lines=_bad_lines(intake.reading),
        label_of=_label_of,
        roles=ROLES,
        new=new_names(book().entries, sorted(names - set(book().names))[:100]),
        most=FIRST_PLAYS,
    )


def _take(archive: Archive, path: Path, answers: dict[str, str], storing: bool) -> Intake:
    try:
        data = single_file(path)
        if data is None:
            return _take_logs(archive, path)
        if log := as_on_the_device(data):
            return Intake(receipts=[store_log(archive, path.name, log)], ready=True)
        reading = ask_about_changes(archive, read_plays(data, path.name, answers, archive.people()))
        problems = [f"{path.name} {worded(text)}" for text in reading.problems]
        first = replace(reading, questions=[], problems=[], plays=reading.plays[:FIRST_PLAYS])
        if not reading.ready and storing:
            return Intake(reading, [], problems)
        receipts = store_plays(archive, reading if reading.ready else first)
        return Intake(reading, receipts, problems, reading.ready)
    except Problem as problem:
        return Intake(problems=[f"{path.name} {worded(problem)}"])


def _take_logs(archive: Archive, path: Path) -> Intake:
    intake = Intake()
    for source, outcome in import_logs(archive, path):
        if isinstance(outcome, Problem):
            intake.problems.append(f"{Path(source).name} {worded(outcome)}")
        else:
            intake.receipts.append(outcome)
    intake.ready = bool(intake.receipts or not intake.problems)
    return intake


def _label_of(question: Question, answer: str) -> str:
    meaning = question.choices[answer]
    if question.kind == "dates":  # a day, in English
        months = dict(zip(word("en", "months").split(), say("months").split(), strict=True))
        return " ".join(months.get(part, part) for part in meaning.split())
    return f"{answer}: {meaning}" if question.kind == "sheet" else worded(meaning)


def _bad_lines(reading: Reading | None) -> list[str]:
    found = (re.match(r"line (\d+):", text) for text in (reading.problems if reading else ()))
    return list(dict.fromkeys(one[1] for one in found if one))


def _sent(prefix: str) -> dict[str, str]:
    fields = request.form.items()
    return {key.removeprefix(prefix): text for key, text in fields if key.startswith(prefix)}


def _folder(token: UUID) -> Path:
    return Path(current_app.config["UPLOADS"], token.hex)
