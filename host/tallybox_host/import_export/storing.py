"""Takes the plays of a reading into the archive. Importing twice adds nothing."""

from dataclasses import replace

from ..archive import Archive, Receipt
from ..problem import Problem
from .corrected import note_sheet
from .new_play import Habits, Spellings
from .play_ids import PlayIds
from .reading import Reading


def store_plays(archive: Archive, reading: Reading) -> list[Receipt]:
    """All of them or none, since a mended file must not double the others."""
    if not reading.ready:
        raise Problem("is left out whole, until all that is wrong or unclear in it is settled.")
    with archive.transaction():
        entries = archive.entries()
        spellings, habits = Spellings(archive, entries), Habits(archive, entries)
        ids = PlayIds(entries)
        for id, changes in reading.edits.items():
            archive.edit(id, changes)
        receipts = [
            archive.add(spellings.apply(habits.apply(found.play)), ids.of(found), backdated=True)
            for found in reading.plays
        ]
        if reading.columns:
            note_sheet(archive, reading.name, [receipt.id for receipt in receipts])
        return [
            replace(one, status="grown") if one.id in reading.edits else one for one in receipts
        ]
