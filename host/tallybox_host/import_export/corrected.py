"""A file comes again after a play was corrected in it. That must not become a second play.

A sheet's line has no lasting id. So the archive notes which plays each sheet had, and one that the
sheet no longer has is paired with the new line that is most like it. The user has the last word.
"""

from collections import defaultdict, deque
from collections.abc import Iterator, Mapping
from itertools import combinations
from typing import NamedTuple

from tallybox_engine.result import DRAW, NOBODY, Result

from ..archive import Archive, Entry
from ..archive.corrections import SHEET, TITLE
from ..archive.merges import Merges, key_of
from ..archive.timeline import start_alone
from ..report.narration import Narrator
from .play_ids import PlayIds
from .reading import FoundPlay, Reading

PLAYS = "plays"  # the field that has a sheet's ids
ASKED_SINGLY = 3  # lines. For more, one answer can do

# Points for two plays being one: for each of their _facts, and for the old one's sheet.
WEIGHTS = (2, 1, 1, 1, 1)
SAME_FILE_NAME, SAME_OTHER_LINES = 1, 2
ENOUGH = 4
_AGREEMENTS = sorted(  # which facts are equal, the weightiest first
    (
        (sum(WEIGHTS[at] for at in some), some)
        for count in range(1, len(WEIGHTS) + 1)
        for some in combinations(range(len(WEIGHTS)), count)
    ),
    reverse=True,
)

Facts = tuple[object, ...]


class Change(NamedTuple):
    found: FoundPlay
    old: Entry
    edits: dict[str, Mapping[str, object]]  # by id, if the one does correct the other


def note_sheet(archive: Archive, name: str, ids: list[str]) -> None:
    if archive.corrections.of(SHEET, name).get(PLAYS) != " ".join(ids):
        archive.corrections.make(SHEET, name, {PLAYS: " ".join(ids)})


def ask_about_changes(archive: Archive, reading: Reading) -> Reading:
    """Fills in `reading.edits`."""
    entries = archive.entries() if reading.ready else []
    if not entries:
        return reading
    ids, held = PlayIds(entries), {entry.id: entry for entry in entries}
    plays = {ids.of(found): found for found in reading.plays}
    changes = list(_new_results(archive, plays, held))
    changes += _corrected_lines(archive, reading, plays, held) if reading.columns else []
    unsettled = [one for one in changes if f"changed-{one.found.where}" not in reading.answers]
    every = reading.answers.get("all-changed", "each")
    if len(unsettled) > ASKED_SINGLY:
        every = reading.ask("all-changed", count=len(unsettled), play=_told(unsettled[0].old))
    for found, old, edits in changes if every else ():
        answer = every
        if every not in ("yes", "no") or f"changed-{found.where}" in reading.answers:
            answer = reading.ask("changed", found.where, line=found.where, play=_told(old))
        reading.edits |= edits if answer == "yes" else {}
    return reading


def _told(entry: Entry) -> str:
    narrator = Narrator(entry)
    seats = [(narrator.name(one), "" if one.score is None else one.score) for one in entry.ranking]
    players = ", ".join(f"{name} {score}".strip() for name, score in seats)
    return f"{entry.date.date()} {narrator.title} ({players})"


def _new_results(
    archive: Archive, plays: dict[str, FoundPlay], held: dict[str, Entry]
) -> Iterator[Change]:
    """Of the plays that have lasting ids, those with a result that the archive has never had."""
    merged = archive.merges().people
    for id, found in plays.items():
        play, old = found.play, held.get(id)
        if not (old and old.state == "finished" and (found.id or play.source)) or play.undecided:
            continue
        names = [merged.get(name, name).casefold() for name in play.names]
        ours = [(one.name or one.guest).casefold() for one in old.players]
        if names != ours and (
            set(names) != set(ours) or not len(ours) == len({*ours}) == len(names)
        ):
            continue
        seats = range(len(ours)) if names == ours else list(map(names.index, ours))
        scores = [play.result.scores[at] for at in seats]
        won = [seat for seat, at in enumerate(seats, 1) if at + 1 in play.result.winners]
        if (scores, won) != (old.result.scores, old.result.winners):
            logged = archive.entry(id, start_alone(archive.dates, id), corrected=False).result
            if (scores, won) != (logged.scores, logged.winners):
                edits = {"scores": scores, "winners": DRAW if play.result.draw else won or NOBODY}
                ranks = [play.result.ranks[at] for at in seats if won]
                yield Change(found, old, {id: edits | {"ranks": ranks, "basis": old.basis}})


def _corrected_lines(
    archive: Archive, reading: Reading, plays: dict[str, FoundPlay], held: dict[str, Entry]
) -> Iterator[Change]:
    points, merges = _points_for_sheets(archive, reading.name, plays, held), archive.merges()
    new = {  # or back as it was before a correction
        id: _facts_of_line(found, merges)
        for id, found in plays.items()
        if id not in held or (held[id].hidden and id not in points)
    }
    gone = {
        id: _facts_of_entry(one)
        for id, one in held.items()
        if new and one.added and not one.hidden and id not in plays
    }
    for weight, some in _AGREEMENTS:
        alike: dict[Facts, deque[str]] = defaultdict(deque)
        for id in sorted(gone, key=lambda id: -points.get(id, 0)):
            for facts in gone[id] if weight + points.get(id, 0) >= ENOUGH else ():
                alike[tuple(facts[at] for at in some)].append(id)
        for id, facts in list(new.items()) if alike else ():
            found, key = plays[id], tuple(facts[at] for at in some)
            olds = alike.get(key) if None not in key else None
            while olds and olds[0] not in gone:
                olds.popleft()
            if olds and (olds[0] in points or not _set_apart(found, held[olds[0]])):
                back = {id: {"hidden": False}} if id in held else {}
                yield Change(found, held[olds[0]], {olds[0]: {"hidden": True}, **back})
                del new[id]
                if reading.answers.get(f"changed-{found.where}") != "no":
                    del gone[olds[0]]


def _points_for_sheets(
    archive: Archive, name: str, plays: dict[str, FoundPlay], held: dict[str, Entry]
) -> dict[str, int]:
    """For the plays of what may be this sheet as it was before."""
    noted = archive.corrections.values(SHEET, PLAYS)
    sheets = {other: set(str(ids).split()) for other, ids in noted.items()}
    shared = {other: len(ids & plays.keys()) for other, ids in sheets.items()}
    likely = [other for other, ids in reversed(sheets.items()) if 2 * shared[other] >= len(ids) > 0]
    if likely:
        before = name if name in likely else max(likely, key=shared.__getitem__)
        named = dict.fromkeys(sheets.get(name, ()), SAME_FILE_NAME)
        return named | dict.fromkeys(sheets[before], SAME_OTHER_LINES)
    unnoted = set(held).difference(*sheets.values())  # as all are that an earlier release imported
    earlier = unnoted if unnoted & plays.keys() else set()
    return dict.fromkeys(sheets.get(name, earlier), SAME_FILE_NAME)


def _set_apart(found: FoundPlay, old: Entry) -> bool:
    """Another sheet's like play of that day is a second one, if a time or an id says so."""
    when, then = found.play.date, old.date.isoformat()[:16]
    return when[:10] == then[:10] and bool(
        found.label or (old.timed and when[10:] and when != then)
    )


def _facts_of_line(found: FoundPlay, merges: Merges) -> Facts:
    play = found.play
    title = merges.titles.get(key_of(TITLE, play.title), play.title)
    names = [merges.people.get(name, name) for name in play.names]
    return _facts(play.date[:10], title, names, play.result)


def _facts_of_entry(entry: Entry) -> list[Facts]:
    """An estimated day may come of a line that has none."""
    days = [str(entry.date.date())] + [""] * entry.estimated
    names, result = [one.name or one.guest for one in entry.players], entry.result
    return [_facts(day, entry.title or entry.game, names, result) for day in days]


def _facts(day: str, title: str, names: list[str], result: Result) -> Facts:
    """High scores count twice, since they are seldom the same by chance."""
    folded = [name.casefold() for name in names]
    scores = tuple(sorted(score for score in result.scores if score is not None))
    outcome = scores or frozenset(folded[seat - 1] for seat in result.winners)
    high = scores if scores and scores[-1] > 20 else None
    return day, key_of(TITLE, title), frozenset(folded), outcome, high
