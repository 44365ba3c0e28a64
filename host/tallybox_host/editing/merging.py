"""Makes two spellings one person, or two titles one game, in every play."""

from ..archive import Archive, Entry
from ..archive.corrections import PERSON, TITLE
from ..archive.merges import Merges, key_of
from ..problem import Problem, about
from ..report.narration import Narrator
from ..typed.results import read_text

MOST_NAMED = 20  # games that a merge leaves


def merge(archive: Archive, spelling: str, name: str, subject: str = "") -> list[str]:
    """What it did, in lines. Unless `subject` says PERSON or TITLE, what the archive knows does."""
    spelling = _read(spelling)
    with about("name"):
        name = _read(name)
    merges = archive.merges()
    known = _known(archive.entries(), merges)
    fitting = [one for one in known if key_of(one, spelling) in known[one] and subject in ("", one)]
    if not fitting:
        nobody = {PERSON: "Nobody is", TITLE: "No game is"}.get(subject, "Nobody and no game is")
        raise Problem(f"{nobody} spelt {spelling!r}. `tallybox stats` lists players and games.")
    subject = max(fitting, key=lambda one: key_of(one, name) in known[one])
    merges.merge(subject, spelling, name)
    meant = (merges.people if subject == PERSON else merges.titles).get(key_of(subject, spelling))
    if not meant:
        return [f"{spelling} is a {'name' if subject == PERSON else 'title'} of its own."]
    lines = [f"{spelling} now reads as {meant}."]
    if subject == PERSON:
        lines += _left(archive.entries(), merges, meant)
    return lines


def _read(typed: str) -> str:
    if text := read_text("A name", typed):
        return text
    raise Problem("A name is empty. Give the spelling, then the name to keep.")


def _known(entries: list[Entry], merges: Merges) -> dict[str, set[str]]:
    people = {player.name for entry in entries for player in entry.players}
    titles = {key_of(TITLE, entry.title or entry.game) for entry in entries}
    return {PERSON: people | set(merges.people), TITLE: titles | set(merges.titles)}


def _left(entries: list[Entry], merges: Merges, name: str) -> list[str]:
    """The games in which that person would have two seats."""
    games = [
        entry
        for entry in entries
        if any(merges.people.get(one.name) == name for one in merges.doubled(entry))
    ]
    lines = [
        f"Left as it is, since {name} would play twice: {Narrator(entry).headline()}"
        for entry in games[:MOST_NAMED]
    ]
    return lines + [f"And {len(games) - MOST_NAMED} more."] * (len(games) > MOST_NAMED)
