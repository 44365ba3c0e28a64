"""Keeps each state of a device's documents in the archive, and says what a device lacks of them.

No state is ever dropped. Whether somebody was removed on purpose or lost in a wipe is judged only
when restoring.
"""

import time
from collections.abc import Collection

from ..archive import Archive
from ..archive.device_documents import Documents, KeptState
from .documents import Contents, in_words, read_documents
from .protocol import Link

OF_THE_PANEL = ("display", "turned")  # settings that another board's screen may not share


def back_up(link: Link, archive: Archive, games: Collection[str]) -> list[str]:
    """`games` are the ids on the device. Returns what the user should know."""
    documents, damaged = read_documents(link)
    device, marks = link.hello.device, [*games, str(link.hello.power_up)]
    with archive.transaction():
        last = (archive.documents.of(device) or [KeptState(device, 0, {}, [])])[-1]
        documents |= {name: last.documents.get(name) for name in damaged}
        documents = {name: value for name, value in documents.items() if value}
        # It is the later one whatever the clock says.
        taken = max(int(time.time()), last.taken + 1)
        archive.documents.keep(KeptState(device, taken, documents, marks))
    notices = []
    if damaged:
        notices.append(
            f"Damaged on the device: {', '.join(map(in_words, damaged))}. "
            "`tallybox restore` puts back what was kept."
        )
    if set(marks).isdisjoint(last.marks) and Contents.of(last.documents) - Contents.of(documents):
        notices.append(
            "The device has lost people, settings or games. `tallybox restore` has them."
        )
    return notices


def lacking(
    archive: Archive, source: str, target: str, documents: Documents, removed: bool = False
) -> Contents:
    """What the device `source` had, and the `documents` of `target` lack.

    That is its last state, and the last before each wipe. With `removed`, it is every state.
    """
    found, marks, later = Contents(), set[str](), list[Contents]()
    for state in reversed(archive.documents.of(source)):
        held = Contents.of(state.documents)
        wiped = marks.isdisjoint(state.marks) and all(held - one for one in later)
        if wiped or removed:
            found += held
        marks.update(state.marks)
        later.append(held)
    found.settings = {
        key: value
        for key, value in found.settings.items()
        if key in documents["settings"] and (source == target or key not in OF_THE_PANEL)
    }
    return found - Contents.of(documents)
