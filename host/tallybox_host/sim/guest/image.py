"""Copies files between a flash image and a folder of the PC's."""

import json
import os

import vfs

from .flash import Flash

_FOLDER = 0x4000


def main() -> None:
    job = json.loads(os.getenv("SETUP") or "")
    Flash(*job["flash"]).mount()
    pc = vfs.VfsPosix(job["folder"])
    for path in job.get("remove", ()):
        for name, _ in _walk(path, _mode(path)):
            os.remove(name)
    for path in job.get("put", ()):
        parts = path.split("/")
        for depth in range(1, len(parts)):
            if not _mode("/".join(parts[:depth])):
                os.mkdir("/".join(parts[:depth]))
        with pc.open("/" + path, "rb") as source, open(path, "wb") as target:
            target.write(source.read())
    if "get" in job:
        found = _walk(job["get"], _mode(job["get"]))
        for at, path in enumerate([path for path, mode in found if mode != _FOLDER]):
            with open(path, "rb") as source, pc.open("/" + str(at), "wb") as target:
                target.write(source.read())
            print(path)
    if "count" in job:
        sizes = os.statvfs("/")
        folders = [path for path, mode in _walk("", _FOLDER) if path and mode == _FOLDER]
        print(sizes[2] - sizes[3] - 2 * len(folders))  # statvfs counts a folder's two blocks twice


def _mode(path: str) -> int:
    try:
        return os.stat("/" + path)[0]
    except OSError:
        return 0


def _walk(path: str, mode: int) -> "list[tuple[str, int]]":
    """Each path with its mode. A folder comes after what is in it."""
    found = []
    if mode == _FOLDER:
        for entry in list(os.ilistdir("/" + path)):  # type: ignore[attr-defined]
            found += _walk((path + "/" + entry[0]).lstrip("/"), entry[1])
    return found + [(path, mode)] if mode else []
