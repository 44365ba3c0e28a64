"""Fetches MicroPython's image for a board, and keeps it for the next one."""

import contextlib
import http.client
import tempfile
import urllib.request
from dataclasses import replace
from pathlib import Path

from ..archive.file import data_folder
from ..problem import Problem
from ..terminal import plain
from .images import RELEASE, Image, Model, examine
from .talk import Talk

PATIENCE_S = 30.0
_LARGEST = 16 << 20  # no flash chip here holds more


def offer(model: Model, why: str, talk: Talk) -> Image:
    """Nothing is fetched until the user has agreed."""
    kept = data_folder() / "micropython" / model.file
    image = _image_for(model, kept)
    source = f"the copy in {plain(str(kept.parent))}" if image else model.address
    talk.confirm(f"{why} MicroPython {RELEASE} will be installed from {source}.")
    return image or _fetch(model, kept, talk)


def _fetch(model: Model, kept: Path, talk: Talk) -> Image:
    by_hand = "Get that file some other way, and run: tallybox flash --image FILE"
    try:
        with urllib.request.urlopen(model.address, timeout=PATIENCE_S) as reply:
            data, size = b"", reply.length or 0
            with talk.progress(size, "Downloading") as received:
                while len(data) < _LARGEST and (piece := reply.read(1 << 16)):
                    data += piece
                    received(len(piece))
        if len(data) < size:
            raise OSError("it was cut short")
    except (OSError, ValueError, http.client.HTTPException) as error:
        reason = plain(str(getattr(error, "reason", error)))
        raise Problem(f"Cannot download {model.address}: {reason}.\n{by_hand}") from error
    kept.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=kept.parent) as folder:
        draft = Path(folder, kept.name)
        draft.write_bytes(data)
        if not (image := _image_for(model, draft)):
            raise Problem(
                f"What came from {model.address} is no MicroPython for the {model.title}. "
                f"A network's login page can do that.\n{by_hand}"
            )
        draft.replace(kept)
    talk.say(f"It is kept as {plain(str(kept))}.")
    return replace(image, path=kept)


def _image_for(model: Model, path: Path) -> Image | None:
    with contextlib.suppress(OSError, Problem):
        image = examine(path)
        if image.model == model and image.program:
            return image
    return None
