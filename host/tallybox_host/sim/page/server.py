"""Serves the page's files and its WebSocket, to this computer's own browser only.

The page sends "press KEY", "release KEY", "power on" and "power off", and gets Front's views.
"""

import contextlib
import logging
import threading
from http import HTTPStatus
from pathlib import Path
from typing import Self

from websockets.exceptions import ConnectionClosed
from websockets.http11 import Request, Response
from websockets.sync.server import ServerConnection, serve

from tallybox_device.boards.pins import KEYS

from ...loopback import address_of, is_own, listen
from ..live import Live
from .front import Front

FILES = {
    "/": ("index.html", "text/html"),
    "/page.css": ("page.css", "text/css"),
    "/page.js": ("page.js", "text/javascript"),
    "/icon.svg": ("icon.svg", "image/svg+xml"),
}
POLICY = "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
_FRAME_SECONDS = 1 / 60

# Browsers open spare connections and drop them, which is nothing to tell the user.
_log = logging.getLogger(__name__)
_log.addFilter(lambda record: "handshake" not in record.getMessage())


class SimulatorSite:
    def __init__(self, live: Live) -> None:
        self._live, self._front = live, Front(live)
        self._closing = False
        listener = listen(live.device.data / "page-port")
        self._port = listener.getsockname()[1]
        self.address = address_of(self._port)
        self._server = serve(
            self._talk,
            sock=listener,
            process_request=self._answer,
            compression=None,
            open_timeout=2,  # stopping waits for a spare connection this long
            close_timeout=1,
            max_size=64,
            logger=_log,
        )

    def __enter__(self) -> Self:
        threading.Thread(target=self._server.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self._closing = True
        self._server.shutdown()

    def _answer(self, connection: ServerConnection, request: Request) -> Response | None:
        """None lets the WebSocket open."""
        host, origin = request.headers.get_all("Host"), request.headers.get_all("Origin")
        path = request.path.partition("?")[0]
        if not is_own(self._port, host, origin, acts=path == "/device"):
            return connection.respond(HTTPStatus.FORBIDDEN, f"Open {self.address} instead.\n")
        if path == "/device":
            return None
        if path not in FILES:
            return connection.respond(HTTPStatus.NOT_FOUND, f"The page is at {self.address}\n")
        name, kind = FILES[path]
        response = connection.respond(
            HTTPStatus.OK, Path(__file__).with_name(name).read_text("utf-8")
        )
        del response.headers["Content-Type"]
        response.headers["Content-Type"] = f"{kind}; charset=utf-8"
        response.headers["Content-Security-Policy"] = POLICY
        response.headers["X-Content-Type-Options"] = "nosniff"
        response.headers["Cache-Control"] = "no-store"
        return response

    def _talk(self, page: ServerConnection) -> None:
        shown = ""
        try:
            while self._live.running and not self._closing:
                if (view := self._front.view()) != shown:
                    page.send(shown := view)
                with contextlib.suppress(TimeoutError):
                    self._obey(page, page.recv(_FRAME_SECONDS))
        except ConnectionClosed:
            pass
        finally:
            self._front.let_go(page)

    def _obey(self, page: ServerConnection, message: str | bytes) -> None:
        match message.split():
            case [("press" | "release") as verb, str(key)] if key in KEYS:
                self._front.set_key(page, key, verb == "press")
            case ["power", ("on" | "off") as position]:
                self._front.switch(position == "on")
