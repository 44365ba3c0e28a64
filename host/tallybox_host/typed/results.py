"""Reads names, scores and winners as people type them, in a command or a spreadsheet's cell."""

import csv
import re
import unicodedata
from collections.abc import Sequence
from typing import Literal

from ..problem import Problem
from ..terminal import plain

LONGEST_NAME, LONGEST_NOTE, MOST_PLAYERS = 100, 2000, 32
_EVERYBODY = ("everybody", "everyone", "all", "все")
_NOBODY = ("nobody", "no one", "none", "никто")
_TIE = ("tie", "draw", "ничья")
_UNKNOWN = ("", "-", "?", "n/a", "#n/a", "na", "null", "none")
_DASHES = str.maketrans("\u2212\u2013\u2014", "---")
# Scores are whole, so a mark before three digits parts thousands, and only zeros follow a point.
_SCORE = re.compile(r"([+-]?)(\d{1,9}|\d{1,3}(?:[ ,.'\u2019]\d{3}){1,2})(?:[.,]0{1,2})?", re.ASCII)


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


def read_score(typed: str) -> int | None:
    """None if it is left open."""
    if is_blank(typed):
        return None
    text = " ".join(unicodedata.normalize("NFKC", typed).translate(_DASHES).split())
    if re.fullmatch(r"-?\d\.\d{1,9}E\+0\d", text, re.ASCII) and float(text).is_integer():
        return int(float(text))
    found = _SCORE.fullmatch(re.sub(r"^\((.*)\)$", r"-\1", text))
    if not found:
        raise Problem(f"{plain(typed[:40])!r} is not a score. Give a whole number, like 61 or -5.")
    return int(found[1] + re.sub(r"\D", "", found[2]))


def read_scores(typed: str, seats: int) -> list[int | None]:
    """One for each seat: `61, 74`, and also `61; 74`, `61 74`, `61:74` or `61-74`."""
    text = typed[:1000].strip()
    for parting in (r",\s", r"[;:/\n]", ",", r"\s+", r"(?<=\d)\s*[-\u2013]\s*"):
        parts = re.split(parting, text)
        if len(parts) == seats:
            return list(map(read_score, parts))
    raise Problem(
        f"There are {seats} players, but the scores are {plain(text[:60])!r}. "
        "Give one for each, with commas between."
    )


def read_winners(
    typed: Sequence[str], seats: Sequence[Sequence[str]]
) -> list[int] | Literal["everybody", "nobody"]:
    """The winners' seats, from 1. `seats` has what each may be called, its name first."""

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
            if not found and name.casefold() in _EVERYBODY + _NOBODY and len(typed) == 1:
                return "everybody" if name.casefold() in _EVERYBODY else "nobody"
            if not found and name.casefold() not in _TIE:
                names = plain(", ".join(one[0] for one in seats))
                raise Problem(
                    f"The winner {plain(name)!r} did not play. "
                    f"Choose from: {names}, everybody, nobody."
                )
            if len(found) > 1:
                raise Problem(f"Several seats are called {plain(name)!r}. Give the seat's number.")
            won.update(found or range(1, len(seats) + 1))
    return sorted(won)
