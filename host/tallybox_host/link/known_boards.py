"""Which USB devices this PC has synced, so that they can be found without opening any port."""

import contextlib
import os
from pathlib import Path

from ..archive import data_folder
from .ports import identities


def remembered() -> list[str]:
    try:
        return _file().read_text("utf-8", "replace").splitlines()
    except OSError:
        return []


def remember(port: str) -> None:
    """A socket is not remembered: on another day, somebody's printer may be in it."""
    for name, identity in identities().items():
        same = os.path.realpath(name).upper() == os.path.realpath(port).upper()
        if same and not identity.startswith("@") and identity not in remembered():
            with contextlib.suppress(OSError), _file().open("a", encoding="utf-8") as file:
                print(identity, file=file)


def _file() -> Path:
    return data_folder() / "known-boards.txt"
