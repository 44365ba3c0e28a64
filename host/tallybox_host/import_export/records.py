"""What the readers of other programs' files share. Those give each play as one record."""

from collections.abc import Callable, Sequence
from datetime import datetime
from typing import Any

from ..problem import Problem
from ..typed.dates import TypedDate, day_of
from ..typed.results import LONGEST_NAME, LONGEST_NOTE, read_name, read_score, read_text
from . import limits
from .reading import FoundPlay, Reading


def read_each(
    reading: Reading, records: Sequence[Any], plays_of: Callable[[int, Any], list[FoundPlay]]
) -> None:
    limits.at_most(limits.MOST_PLAYS, len(records), "plays")
    for number, record in enumerate(records, 1):
        try:
            reading.plays += plays_of(number, record)
        except Problem as problem:
            reading.problems.append(f"play {number}: {problem}")
        except (LookupError, TypeError, ValueError, AttributeError, ArithmeticError):
            reading.problems.append(f"play {number}: a field is missing or wrong. Export it again.")
        limits.at_most(limits.MOST_PLAYS, len(reading.plays), "plays")
        if reading.hopeless:
            return


def name_in(value: str | None, what: str = "A name") -> str:
    return read_name(value or "", what)


def text_in(reading: Reading, number: int, value: str | None, longest: int = LONGEST_NAME) -> str:
    """A role or a place is cut if it is too long, and does not keep the whole file out."""
    text = (value or "").strip()
    if len(text) > longest:
        reading.leave_out(f"play {number}, the end of a long text", [text[longest:]])
    return read_text("A text", text[:longest], longest)


def note_in(reading: Reading, number: int, *parts: str | None) -> str:
    return text_in(reading, number, "\n".join(filter(None, parts)), LONGEST_NOTE)


def score_in(reading: Reading, number: int, value: object) -> float | None:
    """There it is any text, and who won is said apart from it. So `4-7` is a sum."""
    text = "" if value is None else str(value).strip()
    try:
        text = text.replace("--", "+").replace("+-", "-").replace("++", "+")
        if text[:1].isdigit() and "-" in text:
            text = "0+" + text
        return read_score(text.rstrip("+-") or text, "," if "," in text[-3:] else ".")
    except Problem:
        reading.leave_out(f"play {number}, a score that is no number", [str(value)])
        return None


def day_in(stamp: str) -> str:
    when = datetime.fromisoformat(stamp)
    if when.year < 1971:
        raise Problem(f"{stamp[:10]} is before 1971. Correct it there, and export again.")
    return day_of(TypedDate(when.date(), when.date(), when.time() if stamp[10:] else None), stamp)


def seconds_in(count: float | str | None, unit: int) -> int:
    return max(0, min(int(float(count or 0) * unit), 2**31))
