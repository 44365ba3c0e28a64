"""The virtual device: the real firmware against emulated pins and an emulated panel."""

from pathlib import Path

from tallybox_engine import games

from ..words.wordbook import EXAMPLES


def examples() -> dict[str, Path]:
    """Each game's example script."""
    return {id: path for id in games.IDS if (path := EXAMPLES / f"{id}.keys").is_file()}
