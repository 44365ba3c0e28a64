"""Puts the pages together, and serves them to this computer's own browser only."""

import contextlib
import logging
import tempfile
import threading
from collections.abc import Iterator
from http import HTTPStatus
from pathlib import Path

from flask import Flask, Response, abort, request
from werkzeug.exceptions import HTTPException
from werkzeug.serving import make_server

from ..loopback import address_of, is_own, listen
from ..problem import Problem
from . import adding, correcting, device, downloads, importing, merging, reading
from .follower import Follower
from .pages import render, say, worded
from .shelf import Shelf

LARGEST_UPLOAD = 2**29  # bytes
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; style-src-attr 'unsafe-inline'; base-uri 'none'; "
        "form-action 'self'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


@contextlib.contextmanager
def serving(note: Path, books: Shelf, follower: Follower, language: str | None) -> Iterator[str]:
    """Gives the address. `note` keeps its port for the next time."""
    logging.getLogger("werkzeug").setLevel(logging.WARNING)  # no line for each request
    with listen(note) as listener, tempfile.TemporaryDirectory() as uploads:
        host, port = listener.getsockname()
        app = _app(port)
        app.config.update(SHELF=books, FOLLOWER=follower, LANGUAGE=language, UPLOADS=uploads)
        server = make_server(host, port, app, threaded=True, fd=listener.fileno())
        thread = threading.Thread(target=server.serve_forever, args=[0.05], daemon=True)
        thread.start()
        try:
            yield address_of(port)
        finally:
            server.shutdown()
            thread.join()


def _app(port: int) -> Flask:
    app = Flask(__name__)
    app.config["MAX_CONTENT_LENGTH"] = LARGEST_UPLOAD
    for part in (reading, adding, correcting, merging, importing, downloads, device):
        app.register_blueprint(part.pages)

    @app.before_request
    def guard() -> None:
        headers, reads = request.headers, request.method in ("GET", "HEAD")
        own = is_own(port, headers.getlist("Host"), headers.getlist("Origin"), acts=not reads)
        # Another site may link to a page, but may not load one into its own.
        foreign = headers.get("Sec-Fetch-Site", "none") not in ("none", "same-origin")
        if not own or (foreign and headers.get("Sec-Fetch-Dest") != "document"):
            advice = f"Open {address_of(port)} instead.\n"
            abort(Response(advice, HTTPStatus.FORBIDDEN, mimetype="text/plain"))

    @app.after_request
    def finish(response: Response) -> Response:
        response.headers.update(HEADERS)
        return response

    @app.errorhandler(Problem)
    def explain(problem: Problem) -> tuple[str, int]:
        return render("message.html", message=worded(problem)), HTTPStatus.CONFLICT

    @app.errorhandler(HTTPException)
    def refuse(error: HTTPException) -> tuple[str, int]:
        key = {404: "no-such-page", 413: "too-large", 500: "went-wrong"}.get(error.code or 0)
        return render("message.html", message=say(key or "bad-request")), error.code or 500

    return app
