"""Makes two spellings one person, in every game."""

from ..archive import Archive
from ..archive.corrections import PERSON
from ..problem import Problem
from ..typed.results import read_text


def merge(archive: Archive, spelling: str, name: str) -> str:
    spelling, name = (read_text("A name", one) for one in (spelling, name))
    if not spelling or not name:
        raise Problem("A name is empty. Give the spelling, then the name to keep.")
    known = {player.name for entry in archive.entries() for player in entry.players}
    if spelling not in known | set(archive.merges().people):
        raise Problem(f"Nobody is spelt {spelling!r}. `tallybox stats` lists the players.")
    archive.merges().merge(PERSON, spelling, name)
    meant = archive.merges().people.get(spelling)
    return f"{spelling} now reads as {meant}." if meant else f"{spelling} is a name of its own."
