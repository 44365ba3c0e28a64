"""Reads names, scores and winners as people type them, in a command or a spreadsheet's cell."""

import csv
import re
import unicodedata
from collections.abc import Sequence
from decimal import Decimal

from tallybox_engine.result import DRAW, EVERYBODY, NOBODY

from ..problem import Problem
from ..terminal import plain

Scores = Sequence[float | None]  # a whole one is an int
Winners = Sequence[int] | str  # seats from 1, or EVERYBODY, NOBODY or DRAW

LONGEST_NAME, LONGEST_NOTE, MOST_PLAYERS, FARTHEST = 100, 2000, 32, 10**9
RESULTS = {
    **dict.fromkeys(("everybody", "everyone", "all", "все"), EVERYBODY),
    **dict.fromkeys(("nobody", "no one", "none", "никто"), NOBODY),
    **dict.fromkeys(("draw", "tie", "ничья"), DRAW),
}
_UNKNOWN = ("", "-", "?", "n/a", "#n/a", "na", "null", "none")
_DASHES = str.maketrans("\u2212\u2013\u2014", "---")
_NUMBER = re.compile(  # its whole part, the mark that parts thousands there, and its fraction
    r"([1-9]\d{0,2}([ ,.'\u2019])\d{3}(?:\2\d{3})?|\d{1,9})(?:(?!\2)[.,](\d{0,15}))?", re.ASCII
)


def read_text(what: str, typed: str, longest: int = LONGEST_NAME) -> str:
    if len(typed) > longest:
        raise Problem(f"{what} has {len(typed)} characters. Keep it to {longest}.")
    try:
        typed.encode()
    except UnicodeError:
        raise Problem(f"{what} is not valid text. Set the terminal to UTF-8.") from None
    return unicodedata.normalize("NFC", typed.strip())


def read_name(typed: str, what: str = "A name") -> str:
    return " ".join(read_text(what, typed).split())


def read_names(typed: str) -> list[str]:
    """Commas part them, or else semicolons or lines. A name with a comma goes in double quotes."""
    lines = typed[:10000].strip().splitlines()
    if len(lines) > 1:
        return [read_name(line.strip(" ,;")) for line in lines]
    parting = ";" if "," not in typed else ","
    return list(
        map(read_name, next(csv.reader(lines, delimiter=parting, skipinitialspace=True), []))
    )


def is_blank(typed: str) -> bool:
    return typed.translate(_DASHES).strip().casefold() in _UNKNOWN


def read_score(typed: str, decimal: str = "") -> float | None:
    """A number or a sum, or None if it is left open. `decimal` is the mark, if that is known."""
    if len(typed) < 10 and typed.isdecimal():  # as nearly all of a long sheet are
        return int(typed)
    if is_blank(typed):
        return None
    text = " ".join(unicodedata.normalize("NFKC", typed[:1000]).translate(_DASHES).split())
    if re.fullmatch(r"-?\d\.\d{1,9}E\+0\d", text, re.ASCII):
        text = f"{Decimal(text):f}"
    text = re.sub(r"^\((.*)\)$", r"-\1", text)
    terms = re.findall(r"([+-]) ?([^+-]*)", text if text[0] in "+-" else "+" + text)
    total = sum((Decimal(sign + _number(one.strip(), decimal)) for sign, one in terms), Decimal())
    # Without a plus, 61-74 is more likely the scores of two players.
    if total.is_nan() or total.copy_abs() >= FARTHEST or (terms[1:] and "+" not in text):
        raise Problem(f"{plain(typed[:40])!r} is not a score. Give a number, like 61, -5 or 7.5.")
    return int(total) if total == int(total) else float(total)


def _number(text: str, decimal: str) -> str:
    """As Decimal reads it."""
    found = _NUMBER.fullmatch(text)
    if not found:
        return "NaN"
    whole, mark, fraction = found.groups("")
    if mark and text.count(mark) == 1 and text == whole:
        if mark == decimal:
            whole, fraction = whole.split(mark)
        elif mark == "." and not decimal:
            raise Problem(
                f"{text!r} could be thousands or a fraction. "
                f"Write {text.replace('.', '')} or {text}0."
            )
    return re.sub(r"\D", "", whole) + "." + fraction


def read_scores(typed: str, seats: int, decimal: str = "") -> list[float | None]:
    """One for each seat: `61, 74`, and also `61; 74`, `61 74`, `61:74` or `61-74`."""
    return [read_score(part, decimal) for part in _for_each_seat(typed, seats, "scores")]


def read_ranks(typed: str, seats: int) -> list[int]:
    """0 stands for one that is left open."""
    parts = [
        "0" if is_blank(part) else part.strip() for part in _for_each_seat(typed, seats, "ranks")
    ]
    if "1" not in parts or not set(parts) <= set(map(str, range(seats + 1))):
        raise Problem(
            f"{plain(typed[:60])!r} are not ranks. Give 1 to {seats}, with 1 for a winner."
        )
    return list(map(int, parts))


def read_teams(typed: str, seats: int) -> list[str]:
    parts = _for_each_seat(typed, seats, "teams")
    return ["" if is_blank(part) else read_name(part, "A team") for part in parts]


def _for_each_seat(typed: str, seats: int, what: str) -> list[str]:
    text = typed[:1000].strip()
    for parting in (r",\s", r"[;:/\n]", ",", r"\s+", r"(?<=\d)\s*[-\u2013]\s*"):
        parts = re.split(parting, text)
        if len(parts) == seats:
            return parts
    raise Problem(
        f"There are {seats} players, but the {what} are {plain(text[:60])!r}. "
        "Give one for each, with commas between."
    )


def read_winners(typed: Sequence[str], seats: Sequence[Sequence[str]]) -> Winners:
    """`seats` has what each may be called, its name first."""

    def called(name: str) -> list[int]:
        wanted = read_name(name).casefold()
        for nth in range(max(map(len, seats), default=0)):
            found = [at for at, one in enumerate(seats, 1) if one[nth].casefold() == wanted]
            if found and wanted:
                return found
        return [int(wanted)] if wanted in map(str, range(1, len(seats) + 1)) else []

    won: set[int] = set()
    for text in typed:
        whole = len(text) <= LONGEST_NAME and called(text)
        for name in [text] if whole else read_names(re.sub(r" (&|\+|/|and|и) ", ", ", text)):
            found = called(name)
            if not found and name.casefold() in RESULTS and len(typed) == 1:
                return RESULTS[name.casefold()]
            if not found:
                names = plain(", ".join(one[0] for one in seats))
                raise Problem(
                    f"The winner {plain(name)!r} did not play. "
                    f"Choose from: {names}, draw, everybody, nobody."
                )
            if len(found) > 1:
                raise Problem(f"Several seats are called {plain(name)!r}. Give the seat's number.")
            won.update(found)
    return sorted(won)


def check_agreement(winners: Winners, ranks: Sequence[int]) -> None:
    first = [seat for seat, rank in enumerate(ranks, 1) if rank == 1]
    if ranks and winners and winners not in (first, DRAW):
        raise Problem("The ranks name other winners. Give either the ranks or the winners.")
