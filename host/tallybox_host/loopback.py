"""What the pages of `sim` and `open` share: they serve this computer's own browser and no other."""

import contextlib
import os
import socket
import sys
import threading
import webbrowser
from pathlib import Path


def listen(note: Path) -> socket.socket:
    """On the port that the note names if that is free, so that an open page finds its way back."""
    try:
        listener = socket.create_server(("127.0.0.1", int(note.read_text())))
    except (OSError, ValueError, OverflowError):
        listener = socket.create_server(("127.0.0.1", 0))
    with contextlib.suppress(OSError):
        note.write_text(str(listener.getsockname()[1]))
    return listener


def address_of(port: int) -> str:
    return f"http://127.0.0.1:{port}/"


def is_own(port: int, hosts: list[str], origins: list[str], acts: bool) -> bool:
    """By a request's Host and Origin headers. One that `acts` must name its origin.

    Another site may send a form here, or point its own name at this address.
    """
    if hosts not in ([f"127.0.0.1:{port}"], [f"localhost:{port}"]):
        return False
    return origins == [f"http://{hosts[0]}"] or not (origins or acts)


def show(address: str, wait_s: float = 0) -> None:
    """Print it, and open the browser. Without a desktop, a text browser would take the terminal."""
    print(f"page: {address}", flush=True)
    if sys.platform != "linux" or any(
        map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"))
    ):
        # On a thread, since some browsers return only when they are closed.
        opening = threading.Thread(target=webbrowser.open, args=[address], daemon=True)
        opening.start()
        opening.join(wait_s)
