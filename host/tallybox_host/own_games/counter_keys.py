"""Checks the [[counter]] sections of a game file."""

from typing import Any

from tallybox_engine.moves import HIGHEST

from ..words.lettering import drawable
from .toml_file import Section

MOST_COUNTERS, MOST_STARTS, MOST_SEATS, MOST_CATEGORIES = 6, 6, 8, 12
FARTHEST, LONGEST_NAME = 99_999, 16
_FLAGS = ("shared", "reset", "minor", "per_opponent", "per_player")
_KEYS = (
    *("name", "start", "min", "max", "gain", "win_at", "lose_at", "step", "by_seat", "sheet"),
    *_FLAGS,
)
_SETS = {"by_seat", "gain", "reset"}  # a counter without a move
_CLASHES = {
    "by_seat": ("shared", "per_player"),
    "per_opponent": ("shared",),
    "sheet": ("shared", "per_opponent", "minor", "gain", "reset", "per_player"),
}

Description = dict[str, Any]


def read(top: Section) -> tuple[list[str], list[Description]]:
    """Their names as typed, and the counters."""
    names: list[str] = []
    counters: list[Description] = []
    for section in top.sections("counter", _KEYS, MOST_COUNTERS):
        names.append(name := section.text("name", LONGEST_NAME))
        section.place = f'counter "{name}"'
        if drawn(name).casefold() in [one["name"].casefold() for one in counters]:
            raise section.problem("name", "reads like an earlier counter's", "Rename one of them.")
        counters.append({"name": drawn(name)} | _counter(section))
        special = [key for one in counters for key in ("sheet", "per_opponent") if key in one]
        if special[1:] and special != ["per_opponent"] * 2:
            fix = "A game can have one counter with sheet, or two with per_opponent."
            raise section.problem(special[-1], f"follows a counter with {special[0]}", fix)
    rivals = [at for at, one in enumerate(counters) if "per_opponent" in one]
    for at in rivals if rivals[1:] else ():
        if (
            "minor" not in counters[at]
            or counters[at]["start"] != [0]
            or _SETS & counters[at].keys()
        ):
            fix = "Make both minor, and leave out start, by_seat, gain and reset."
            raise top.problem(f'counter "{names[at]}"', "is one of two with per_opponent", fix)
        counters[at]["sparse"] = True
    if not counters:
        fix = 'Add the line [[counter]], and under it name = "Score".'
        raise top.problem("counter", "is missing", fix)
    return names, counters


def drawn(name: str) -> str:
    return drawable(name)[:LONGEST_NAME].strip()


def check_goal(section: Section, key: str, value: int, counter: Description) -> None:
    _check_within(section, key, value, counter)
    starts = counter.get("by_seat") or counter["start"]
    if min(starts) <= value <= max(starts):
        fault = f"is {value}, so a game could be over as it starts"
        raise section.problem(key, fault, "Set start clear of it, above or below.")


def check_per_player(
    top: Section, names: list[str], counters: list[Description], most: int
) -> None:
    """The start that the most players make has to be as good as any other."""
    for name, counter, section in zip(
        names, counters, top.sections("counter", _KEYS, MOST_COUNTERS), strict=True
    ):
        if "per_player" in counter:
            section.place = f'counter "{name}" for {most} players'
            starts = [start * times for start in counter["start"] for times in (1, most)]
            for start in starts:
                _check_within(section, "start", start, counter)
            _goals(section, counter | {"start": starts})


def _counter(section: Section) -> Description:
    counter = _range(section)
    counter |= {key: True for key in _FLAGS if section.flag(key)}
    if gain := section.number("gain", -HIGHEST, HIGHEST):
        counter["gain"] = gain
    if "step" in section:
        counter["step"] = list(dict.fromkeys(section.numbers("step", 1, 1000, MOST_STARTS)))
    if "sheet" in section:
        counter["sheet"] = _categories(section)
    for key, others in _CLASHES.items():
        for other in others:
            if key in counter and other in counter:
                raise section.problem(key, f"does not go with {other}", "Remove one of the two.")
    return counter | _goals(section, counter)


def _range(section: Section) -> Description:
    usual = (-FARTHEST, FARTHEST) if "sheet" in section else (0, HIGHEST)
    low = section.number("min", -FARTHEST, FARTHEST, usual[0])
    high = section.number("max", -FARTHEST, FARTHEST, usual[1])
    if low >= high:
        raise section.problem("max", f"is {high}, and min is {low}", "Make max the larger.")
    counter: Description = {"start": [max(low, min(high, 0))], "min": low, "max": high}
    if "start" in section and "by_seat" in section:
        raise section.problem("by_seat", "does not go with start", "Remove one of the two.")
    if "start" in section:
        starts = section.numbers("start", -FARTHEST, FARTHEST, MOST_STARTS)
        counter["start"] = list(dict.fromkeys(starts))
    if "by_seat" in section:
        counter["by_seat"] = section.numbers("by_seat", -FARTHEST, FARTHEST, MOST_SEATS)
        counter["start"] = counter["by_seat"][-1:]
    for key in ("by_seat", "start"):
        for value in counter.get(key, ()):
            _check_within(section, key, value, counter)
    return counter


def _goals(section: Section, counter: Description) -> dict[str, int]:
    keys = [key for key in ("win_at", "lose_at") if key in section]
    goals = {key: section.number(key, -FARTHEST, FARTHEST) for key in keys}
    for key, value in goals.items():
        check_goal(section, key, value, counter)
    if len(goals) == 2 and not min(goals.values()) < counter["start"][0] < max(goals.values()):
        fault = "and lose_at lie on the same side of start"
        raise section.problem("win_at", fault, "Put one above start and the other below it.")
    return goals


def _check_within(section: Section, key: str, value: int, counter: Description) -> None:
    low, high = counter["min"], counter["max"]
    if not low <= value <= high:
        limit = f"below min, {low}" if value < low else f"above max, {high}"
        raise section.problem(key, f"is {value}, which is {limit}", "Change one of the two.")


def _categories(section: Section) -> list[str]:
    """None for a sheet of rounds."""
    if not isinstance(value := section.values["sheet"], list):
        if str(value).strip().casefold() != "rounds":
            raise section.wrong("sheet", 'Write "rounds", or categories as in ["Coins", "Cards"].')
        return []
    names = [drawn(name) for name in section.texts("sheet", LONGEST_NAME, MOST_CATEGORIES)]
    for at, name in enumerate(names):
        if name.casefold() in map(str.casefold, names[:at]):
            raise section.problem("sheet", f'has "{name}" twice', "Rename one of them.")
    return names
