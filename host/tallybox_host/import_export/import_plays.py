"""Takes the plays of a CSV into the archive. Importing twice adds nothing."""

from collections import Counter
from collections.abc import Iterator

from ..archive import Archive, Receipt
from ..archive.logs import ID
from ..problem import Problem
from ..typed.dates import AmbiguousDate
from .csv_plays import Written, date_order, play_of
from .new_play import Spellings

MOST_PROBLEMS = 20


def import_plays(
    archive: Archive, source: str, rows: list[Written], day_first: bool | None
) -> Iterator[tuple[str, Receipt | Problem]]:
    """All of them or, if any row is wrong, none: a mended file must not double the others."""
    day_first = date_order(rows) if day_first is None else day_first
    known, plays, problems, day = [], [], [], ""
    for row in rows:
        if row["state"] in ("running", "unreadable"):  # in our own export: it has no result
            continue
        if archive.holds(row["id"]):
            known.append(row)
            continue
        try:
            play = play_of(row, day_first)
        except AmbiguousDate as problem:
            advice = "Add --day-first or --month-first."
            problems.append(f"line {row.line}: {problem.readings} {advice}")
            break
        except Problem as problem:
            problems.append(f"line {row.line}: {problem}")
            if len(problems) == MOST_PROBLEMS:
                break
            continue
        if not play.date:  # people write a date once for an evening
            play.date, play.estimated = day, True
        day = play.date[:10]
        plays.append((row, play))
    if problems:
        last = "is left out whole. Mend it, and import it again."
        yield from ((source, Problem(text)) for text in [*problems, last])
        return
    spellings, equal, receipts = Spellings(archive), Counter[str](), []
    yield from ((f"{source}:{row.line}", archive.receipt(row["id"])) for row in known)
    with archive.transaction():
        for row, play in plays:
            id = row["id"] if ID.fullmatch(row["id"]) else play.id(equal[play.id(0)])
            equal[play.id(0)] += 1
            receipt = archive.add(spellings.apply(play), id, backdated=True)
            receipts.append((f"{source}:{row.line}", receipt))
    yield from receipts
