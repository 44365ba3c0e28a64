"""The virtual device: the real firmware against emulated pins and an emulated panel."""

from pathlib import Path

from tallybox_engine import games

from ..text.wordbook import EXAMPLES
from . import script
from .cpython import CPythonDevice
from .player import Player


def examples() -> dict[str, Path]:
    """Each game's example script."""
    return {id: path for id in games.IDS if (path := EXAMPLES / f"{id}.keys").is_file()}


def play(path: Path, data: Path) -> None:
    """Play an example in silence. They are written for the seed 1, where they roll at all."""
    with CPythonDevice(data, seed=1) as device:
        lines = script.parse(path.read_bytes(), path.name)
        script.run(lines, Player(device), lambda text: None, lambda picture, path: None)
