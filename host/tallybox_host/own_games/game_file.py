"""Checks a user's game file, and gives the plain data that the device plays it from."""

import re
from pathlib import Path
from typing import Any

from tallybox_engine.moves import HIGHEST, LOWEST

from ..device.lettering import drawable
from . import toml_file
from .toml_file import Section

MOST_PLAYERS, MOST_COUNTERS, MOST_STARTS, MOST_ROUNDS = 8, 6, 6, 999
MOST_ON_THE_TABLE = 24  # of all players' counters together: what a board's heap has room for
LONGEST_TITLE, LONGEST_NAME = 40, 16
TIES = ("defender", "attacker", "nobody")
_GAME = ("title", "players", "turns", "counter", "marker", "combat", "end")
_COUNTER = ("name", "start", "min", "max", "shared", "gain", "reset", "win_at", "lose_at")

Description = dict[str, Any]


def load(path: Path) -> Description:
    top = toml_file.read(path, _GAME)
    game: Description = {"title": top.text("title", LONGEST_TITLE)}
    if (shown := drawable(game["title"])[:LONGEST_TITLE]) != game["title"]:
        game["shown"] = shown
    fewest, most = _players(top)
    names, counters = _counters(top)
    shared = sum("shared" in one for one in counters)
    room = (MOST_ON_THE_TABLE - shared) // max(1, len(counters) - shared)
    if most > room and "players" in top:
        fault = f"goes up to {most}, which makes over {MOST_ON_THE_TABLE} counters on the table"
        raise top.problem("players", fault, f"Allow up to {room} players, or remove a counter.")
    game["players"], game["counters"] = [fewest, min(most, room)], counters
    for marker in top.sections("marker", ("name", "start")):
        game["marker"] = _drawn(marker.text("name", LONGEST_NAME))
        if marker.choice("start", ("nobody", "first"), 0):
            game["first_holds"] = True
    for combat in top.sections("combat", ("counter", "ties")):
        game["combat"] = combat.choice("counter", names, 0)
        game["ties"] = TIES[combat.choice("ties", TIES, 0)]
    for end in top.sections("end", ("most", "least", "rounds")):
        game |= _end(end, names, counters)
    needed = "rounds" in game or any("gain" in one or "reset" in one for one in counters)
    if needed and "turns" in top and not top.flag("turns"):
        raise top.problem("turns", "is false, but gain, reset and rounds need turns", "Remove it.")
    if top.flag("turns") or needed:
        game["turns"] = True
    return game


def _players(top: Section) -> list[int]:
    if "players" not in top:
        return [1, MOST_PLAYERS]
    if span := re.fullmatch(r"\s*(\d)\s*[-–—]\s*(\d)\s*", str(top.values["players"])):
        top.values["players"] = list(span.groups())
    numbers = top.numbers("players", 1, MOST_PLAYERS, 2)
    return [min(numbers), max(numbers)]


def _counters(top: Section) -> tuple[list[str], list[Description]]:
    """Their names as typed, and the counters."""
    names: list[str] = []
    counters: list[Description] = []
    for section in top.sections("counter", _COUNTER, MOST_COUNTERS):
        names.append(name := section.text("name", LONGEST_NAME))
        section.place = f'counter "{name}"'
        if _drawn(name).casefold() in [one["name"].casefold() for one in counters]:
            raise section.problem("name", "reads like an earlier counter's", "Rename one of them.")
        counters.append({"name": _drawn(name)} | _counter(section))
    if not counters:
        fix = 'Add the line [[counter]], and under it name = "Score".'
        raise top.problem("counter", "is missing", fix)
    return names, counters


def _counter(section: Section) -> Description:
    low = section.number("min", LOWEST, HIGHEST, 0)
    high = section.number("max", LOWEST, HIGHEST, HIGHEST)
    if low >= high:
        raise section.problem("max", f"is {high}, and min is {low}", "Make max the larger.")
    starts = [max(low, min(high, 0))]
    if "start" in section:
        starts = list(dict.fromkeys(section.numbers("start", LOWEST, HIGHEST, MOST_STARTS)))
    goals = {k: section.number(k, LOWEST, HIGHEST) for k in ("win_at", "lose_at") if k in section}
    for key, value in [*(("start", start) for start in starts), *goals.items()]:
        if not low <= value <= high:
            limit = f"below min, {low}" if value < low else f"above max, {high}"
            raise section.problem(key, f"is {value}, which is {limit}", "Change one of the two.")
    for key, value in goals.items():
        if min(starts) <= value <= max(starts):
            fault = f"is {value}, so a game could be over as it starts"
            raise section.problem(key, fault, "Set start clear of it, above or below.")
    if len(goals) == 2 and not min(goals.values()) < starts[0] < max(goals.values()):
        fault = "and lose_at lie on the same side of start"
        raise section.problem("win_at", fault, "Put one above start and the other below it.")
    options = {
        "shared": section.flag("shared"),
        "gain": section.number("gain", LOWEST, HIGHEST),
        "reset": section.flag("reset"),
    }
    given = {key: value for key, value in options.items() if value}
    return {"start": starts, "min": low, "max": high} | given | goals


def _end(end: Section, names: list[str], counters: list[Description]) -> Description:
    if "most" in end and "least" in end:
        raise end.problem("most", "and least are both given", "Keep one of them.")
    found = {key: end.choice(key, names) for key in ("most", "least") if key in end}
    for key, at in found.items():
        if counters[at].get("shared"):
            raise end.problem(key, "names a shared counter", "Name one that each player has.")
    if "rounds" in end:
        found["rounds"] = end.number("rounds", 1, MOST_ROUNDS)
    return found


def _drawn(name: str) -> str:
    return drawable(name)[:LONGEST_NAME].strip()
