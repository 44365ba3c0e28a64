"""The remembered people: naming them, and seating them at a setup or in a running game."""

from tallybox_engine.log.resuming import names_of
from tallybox_engine.seats import together
from tallybox_engine.table import Seat

from ...screens import Back
from ...screens.menus.menu import Menu
from ...storage.settings import MOST_PEOPLE
from ..moving import one_move
from ..notices import confirm, explain, read
from ..titles import speak_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tallybox_engine.words import Phrase

    from ...app import App
    from ...display.font import Font

LONGEST_NAME = 12  # on the grid; the PC takes longer ones
_SHORT, _LONG = 27, 60  # pixels for a name in the narrowest column, and in a duel's
_NEW = "\n"  # no name has this in it


async def seat(app: "App", count: int) -> "dict[str, Any]":
    """The header's names for `count` seats. The last group is offered if it is of that size."""
    shown = _people(app)
    last = [name if name in shown else "" for name in app.settings["group"] or ()]
    items = ["last"] * (any(last) and len(last) == count) + ["choose-names", "no-names"]
    short = _fitted(app, last, shown).get("short") or [shown.get(name, "") for name in last]
    group = [("text", name) if name else _unnamed(at) for at, name in enumerate(short)]
    menu = Menu(
        "who-plays",
        items,
        lambda item: together(group) if item == "last" else item,
        0 if any(last) else 1,
    )
    while True:
        item = await menu
        try:
            names = last if item == "last" else [""] * count
            if item == "choose-names":
                names = await _choose(app, shown, count, last)
            break
        except Back:
            pass
    app.settings["group"] = names
    return _fitted(app, names, shown)


async def rename(app: "App") -> None:
    """Give or change the running game's names, a move for each, until B."""
    at, count = 0, len(app.running.session.table.all(Seat))
    while True:
        at = await Menu("menu.names", range(count), lambda at: _seated(app, at), at)
        try:
            await name_seat(app, at, True)
        except Back:
            continue
        at = (at + 1) % count


async def name_seat(app: "App", at: int, may_swap: bool = False) -> None:
    """Ask who has this seat of the running game. Raises Back."""
    session = app.running.session
    count, now = len(session.table.all(Seat)), names_of(session.header, session.table)
    names = (list(now.get("seats", ())) + [""] * count)[:count]
    shown = dict(zip(names, now.get("shown", names)))  # even of those since forgotten
    shown.update(_people(app))
    shown.pop("", None)
    name = await _who_is(app, at, shown, [] if may_swap else names, names[at] or None)
    if name != names[at]:
        if name and name in names:  # the two change places
            names[names.index(name)] = names[at]
        names[at] = name
        app.settings["group"] = names
        await read(one_move(app, "name-seat", given=[at + 1, _fitted(app, names, shown)]))
        speak_of(app, session)


def _seated(app: "App", at: int) -> "Phrase":
    named = any(app.canvas.words.names[at : at + 1])
    return ("became", ("seat-no", at + 1), ("seat", at + 1) if named else "no-name")


def _unnamed(at: int) -> "Phrase":
    return ("brief", ("seat-no", at + 1))


def _people(app: "App") -> "dict[str, str]":
    """Each one's name, and that name as the font can draw it."""
    return {person[0]: person[1] for person in app.settings.people()}


def _fitted(app: "App", names: "list[str]", shown: "dict[str, str]") -> "dict[str, Any]":
    """The header's keys for these names. One that would repeat the key before it is left out."""
    say, naming = app.canvas.words.say, {"seats": names}
    drawn = [shown.get(name, "") for name in names]
    # What the seats may be called by number, so that a person called "P2" is not taken for one.
    numbers = [(say(("seat-no", at + 1)), say(_unnamed(at))) for at in range(len(names))]
    for key, room in (("shown", _LONG), ("short", _SHORT)):
        fitted = distinct(app.canvas.small, drawn, room, numbers)
        if fitted != naming.get("shown", names):
            naming[key] = fitted
    return naming


def distinct(
    font: "Font", names: "list[str]", room: int, numbers: "list[tuple[str, str]]"
) -> "list[str]":
    """Each name in the first of its forms that fits and could be nobody else's: whole, the first
    word, that with an initial, its start, its initials, or its start and the number of the seat."""
    fitted = []
    for at, name in enumerate(names):
        others = [other for nth, other in enumerate(names) if nth != at]
        taken = others + [one for nth, pair in enumerate(numbers) if nth != at for one in pair]
        if not name or (font.width(name) <= room and name not in taken):
            fitted.append(name)
            continue
        words, start = name.split(), _start(font, name, ".", room)
        forms = [(start + ".", start)]  # each with the start that only this name may have
        if len(words) > 1:
            two = words[0] + " " + words[1][0]
            forms = [(words[0], words[0].rstrip(".")), (two + ".", two)] + forms
        free = [
            form
            for form, stem in forms
            if font.width(form) <= room and not any(one.startswith(stem) for one in taken)
        ]
        initials = _initials(name)
        if len(words) > 1 and font.width(initials) <= room:
            free += [initials] * all(initials not in (one, _initials(one)) for one in others)
        number = f"({at + 1})"
        fitted.append(free[0] if free else _start(font, name, number, room) + number)
    return fitted


def _start(font: "Font", name: str, end: str, room: int) -> str:
    while font.width(name + end) > room:
        name = name[:-1]
    return name.rstrip(" .-")


def _initials(name: str) -> str:
    return "".join([word[0] + "." for word in name.split()])


async def _choose(
    app: "App", shown: "dict[str, str]", count: int, last: "list[str]"
) -> "list[str]":
    likely = {at: name for at, name in enumerate(last) if name}
    names: list[str] = []
    while len(names) < count:
        at = len(names)
        try:
            likely[at] = await _who_is(app, at, shown, names, likely.get(at))
            names.append(likely[at])
        except Back:
            if not names:
                raise
            names.pop()
    return names


async def _who_is(
    app: "App", at: int, shown: "dict[str, str]", taken: "list[str]", likely: "str | None"
) -> str:
    """The name for one seat, or "". A new one is added to `shown`."""
    free = sorted([name for name in shown if name not in taken]) + ["", _NEW]
    menu = Menu(
        ("who-is", at + 1),
        free,
        lambda name: "new-name" if name == _NEW else ("text", shown[name]) if name else "no-name",
        free.index(likely) if likely in free else 0,
    )
    while True:
        name: str = await menu
        if name != _NEW:
            return name
        try:
            name = await _add(app)
            if name and name in taken:
                await explain(("already-seated", ("text", shown[name])))
            elif name:
                shown[name] = shown.get(name, name)
                return name
        except Back:
            pass


async def edit(app: "App") -> None:
    at = 0
    while True:
        people = app.settings.people()
        menu = Menu("home.people", [()] + people, _entry, min(at, len(people)))
        person, at = await menu, menu.at
        try:
            if not person:
                await _add(app)
            else:
                await confirm(_entry(person), "forget-how", "forget")
                people.remove(person)
                await _store(app, people)
        except Back:
            pass


def _entry(person: "Any") -> "Phrase":
    return ("text", person[1]) if person else "new-name"


async def _add(app: "App") -> str:
    """The name that is spelt, or that of the person who is already shown so."""
    from ...screens.questions.letters import Letters

    if len(app.settings.people()) >= MOST_PEOPLE:
        await explain(("too-many-people", MOST_PEOPLE))
        return ""
    name: str = await Letters(app.settings["language"], LONGEST_NAME)
    people = app.settings.people()
    for person in people:
        if name in person:
            return person[0]
    await _store(app, sorted(people + [[name, name]]))
    return name


async def _store(app: "App", people: "list[list[str]]") -> None:
    try:
        app.settings.documents.write("people", people)
    except OSError:
        await explain("flash-full")
