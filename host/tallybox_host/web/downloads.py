"""The backup and the report, as `export --format logs` and `report` write them."""

import io
from datetime import date

from flask import Blueprint, Response, abort, send_file

from ..archive import open_archive
from ..import_export import backup_zip
from ..report import GAMES_IN_FULL
from ..report.page import page
from .pages import book, language
from .reading import searched

pages = Blueprint("downloads", __name__)


@pages.get("/backup.zip")
def backup() -> Response:
    file = io.BytesIO()
    with open_archive(create=False) as archive:
        backup_zip.write(archive, archive.entries(), file)
    return _download(file.getvalue(), f"tallybox-backup-{date.today()}.zip")


@pages.get("/report.html")
def report() -> Response:
    selection, errors = searched()
    if errors:
        abort(400)
    with open_archive(create=False) as archive:
        text = "".join(page(archive, book().pick(selection), language(), GAMES_IN_FULL))
    return _download(text.encode(errors="replace"), "tallybox-report.html")


def _download(data: bytes, name: str) -> Response:
    return send_file(io.BytesIO(data), as_attachment=True, download_name=name)
