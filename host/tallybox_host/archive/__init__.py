"""The PC's archive: each log verbatim in SQLite, with a summary and the user's corrections."""

from .entry import Entry, Participant
from .file import data_folder, open_archive, open_readable
from .logs import LARGEST_LOG
from .store import Archive, Receipt

__all__ = [
    "LARGEST_LOG",
    "Archive",
    "Entry",
    "Participant",
    "Receipt",
    "data_folder",
    "open_archive",
    "open_readable",
]
