"""Checks the keys of a game of figures: [[foe]], [[condition]], foes and initiative."""

from .counter_keys import LONGEST_NAME, Description, drawn
from .toml_file import Section

MOST_KINDS, MOST_CONDITIONS, MOST_HEALTH, HIGHEST_STACK = 8, 8, 999, 9
KEYS = ("foe", "foes", "condition", "initiative")


def read(top: Section, counters: list[Description]) -> Description:
    found: Description = {}
    kinds = [
        {"name": name, "health": section.numbers("health", 1, MOST_HEALTH, 1)[0]}
        for name, section in _named(top, "foe", "health", MOST_KINDS)
    ]
    if kinds and "foes" in top and not top.flag("foes"):
        raise top.problem("foes", "is false, but there is a [[foe]]", "Remove one of the two.")
    if top.flag("foes") or kinds:
        found["foes"] = kinds
    if conditions := _named(top, "condition", "max", MOST_CONDITIONS):
        found["conditions"] = [
            {"name": name, "max": section.number("max", 1, HIGHEST_STACK, 1)}
            for name, section in conditions
        ]
    if "initiative" in top:
        found["initiative"] = (1, -1)[top.choice("initiative", ("highest", "lowest"))]
    return found | {"health": _health(top, counters)} if found else {}


def _named(top: Section, key: str, other: str, most: int) -> list[tuple[str, Section]]:
    found: list[tuple[str, Section]] = []
    for section in top.sections(key, ("name", other), most):
        typed = section.text("name", LONGEST_NAME)
        section.place = f'{key} "{typed}"'
        if drawn(typed).casefold() in [name.casefold() for name, _ in found]:
            raise section.problem("name", f"reads like an earlier {key}'s", "Rename one of them.")
        found.append((drawn(typed), section))
    return found


def _health(top: Section, counters: list[Description]) -> int:
    """The counter that stands for a player."""
    key = next(key for key in KEYS if key in top)
    for kind in ("sheet", "per_opponent"):
        if any(kind in one for one in counters):
            raise top.problem(key, f"does not go with a {kind} counter", "Remove one of the two.")
    for at, counter in enumerate(counters):
        if not {"shared", "minor"} & counter.keys():
            return at
    fix = 'Add a [[counter]] that is neither shared nor minor, such as name = "Health".'
    raise top.problem(key, "needs a counter for each player", fix)
