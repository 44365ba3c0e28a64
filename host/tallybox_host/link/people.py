"""The device's remembered people: pairs of a name and that name as the font can draw it."""

from tallybox_device.storage.files import LARGEST
from tallybox_device.storage.settings import MOST_PEOPLE

from ..problem import Problem
from ..terminal import plain
from ..words.lettering import drawable, tidy
from .protocol import document

LONGEST_NAME = 32
_ROOM = (LARGEST - 2) // MOST_PEOPLE - 1  # bytes for one pair, so that a full list always fits

People = list[list[str]]


def checked(typed: str) -> str:
    name = tidy(typed)
    if name is None:
        raise Problem(f"The name {plain(typed[:40])!r} has a control code in it. Type it again.")
    if len(name) > LONGEST_NAME:
        raise Problem(f"The name {name[:40]!r} is too long. Give up to {LONGEST_NAME} characters.")
    if not drawable(name):
        raise Problem(f"The name {name!r} has nothing to show. Give one with a letter in it.")
    return name


def find(people: People, typed: str) -> list[str] | None:
    """As typed, or else in another letter case."""
    name = tidy(typed) or typed
    folded = [one for one in people if one[0].casefold() == name.casefold()]
    return next((one for one in folded if one[0] == name), folded[0] if folded else None)


def added(people: People, name: str) -> People:
    if len(people) >= MOST_PEOPLE:
        raise Problem(
            f"The device remembers up to {MOST_PEOPLE} players, so there is no room for {name}.\n"
            "Make some with `tallybox players remove NAME`."
        )
    shown = drawable(name)[:LONGEST_NAME]
    while len(document([name, shown + " 99"])) > _ROOM:
        shown = shown[:-1]
    taken = {one[1].casefold() for one in people}
    forms = [shown, *(f"{shown} {number}" for number in range(2, MOST_PEOPLE + 2))]
    return sorted([*people, [name, next(one for one in forms if one.casefold() not in taken)]])


def removed(people: People, typed: str) -> People:
    as_shown = (one for one in people if one[1].casefold() == typed.strip().casefold())
    person = find(people, typed) or next(as_shown, None)
    if not person:
        raise Problem(
            f"The device knows nobody called {plain(typed)!r}. `tallybox players` lists its people."
        )
    return [one for one in people if one is not person]
