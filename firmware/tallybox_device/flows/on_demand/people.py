"""The remembered people: seating them, and naming them on a letter grid."""

from tallybox_engine.seats import together

from ...keys import B
from ...screens import Back, Done
from ...screens.menu import Menu
from ...storage.settings import MOST_PEOPLE
from ..notices import confirm, explain

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tallybox_engine.words import Phrase

    from ...app import App
    from ...display.font import Font

LONGEST_NAME = 12  # on the grid; the PC takes longer ones
_LETTERS = ("ABCDEFGHIJKLMNOPQRSTUVWXYZ-_2345", "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ-_23")
_ERASE, _OTHER, _DONE = "◀", "«", "✓"
_SHORT, _LONG = 27, 60  # pixels for a name in the narrowest column, and in a duel's


async def seat(app: "App", count: int) -> "dict[str, Any]":
    """The header's names for `count` seats. The last group is the default."""
    shown = {person[0]: person[1] for person in app.settings.people()}
    last = [name if name in shown else "" for name in app.settings["group"] or ()]
    last = (last + [""] * count)[:count]

    def label(item: str) -> "Phrase":
        if item != "last":
            return item
        short = distinct(app.canvas.small, [shown[name] for name in last if name], _SHORT)
        return together([("text", name) for name in short])

    items = ["last"] * any(last) + ["choose-names", "no-names"]
    menu = Menu("who-plays", items, label, 0 if any(last) else 1)
    while True:
        item = await menu
        try:
            names = last if item == "last" else [""] * count
            if item == "choose-names":
                names = await _choose(app, shown, last)
            break
        except Back:
            pass
    app.settings["group"] = names
    drawn = [shown.get(name, "") for name in names]
    naming = {"seats": names}
    for key, room in (("shown", _LONG), ("short", _SHORT)):
        fitted = distinct(app.canvas.small, drawn, room)
        if fitted != naming.get("shown", names):
            naming[key] = fitted
    return naming


def distinct(font: "Font", names: "list[str]", room: int) -> "list[str]":
    """Shorten names to fit. Those that would then look alike keep the part that differs."""

    def fit(name: str, end: str = "") -> str:
        if font.width(name + end) <= room:
            return name + end
        words = name.split()
        if len(words) > 1 and not end and font.width(words[0]) <= room:
            return words[0]
        while font.width(name + "." + end) > room:
            name = name[:-1]
        return name.rstrip(" .") + "." + end

    short = [fit(name) for name in names]
    fitted = short[:]
    for at, name in enumerate(names):
        alike = [other for nth, other in enumerate(names) if short[nth] == short[at] and nth != at]
        own = [i for i in range(len(name)) if all(one[i : i + 1] != name[i] for one in alike)]
        if alike and own and short[at] != name:
            word = name.rfind(" ", 0, own[0] + 1) + 1
            fitted[at] = fit(name[0] + "." + name[word:]) if word else fit(name, name[own[0]])
    for at, name in enumerate(fitted):
        if name and name in fitted[:at]:
            fitted[at] = fit(names[at], str(at + 1))
    return fitted


async def _choose(app: "App", shown: "dict[str, str]", last: "list[str]") -> "list[str]":
    names: list[str] = []
    while len(names) < len(last):
        free = sorted([name for name in shown if name not in names]) + ["", "\n"]
        likely = last[len(names)]
        menu = Menu(
            ("who-is", len(names) + 1),
            free,
            lambda name: (
                ("text", shown[name]) if name.strip() else "new-name" if name else "no-name"
            ),
            free.index(likely) if likely and likely in free else 0,
        )
        try:
            name = await menu
            if name == "\n":
                name = await _add(app)
                if not name or name in names:
                    continue
                shown[name] = shown.get(name, name)
            names.append(name)
        except Back:
            if not names:
                raise
            names.pop()
    return names


async def edit(app: "App") -> None:
    while True:
        people = app.settings.people()
        person = await Menu("home.people", [()] + people, _entry)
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
    people = app.settings.people()
    if len(people) >= MOST_PEOPLE:
        await explain(("too-many-people", MOST_PEOPLE))
        return ""
    name = await _spell(app)
    if name and name not in [person[0] for person in people]:
        await _store(app, sorted(people + [[name, name]]))
    return name


async def _store(app: "App", people: "list[list[str]]") -> None:
    try:
        app.settings.documents.write("people", people)
    except OSError:
        await explain("flash-full")


class Letters(Menu):
    def press(self, key: int) -> int:
        if key == B:
            raise Done(_ERASE)
        return super().press(key)


async def _spell(app: "App") -> str:
    """B erases a letter, and with none left it gives up."""
    name, at, alphabet = "", 0, int(app.settings["language"] == "ru")
    while True:
        keys = _LETTERS[alphabet] + _ERASE + _OTHER + _DONE
        grid = Letters(
            ("text", name + "_"),
            keys,
            _key,
            min(at, len(keys) - 1),
            len(keys) // 4 + (len(keys) % 4 > 0),
        )
        grid.corner = "" if name else "name-how"
        key, at = await grid, grid.at
        if key == _DONE or (key == _ERASE and not name):
            return name.strip()
        if key == _OTHER:
            alphabet, at = 1 - alphabet, 0
        elif key == _ERASE:
            name = name[:-1]
        elif len(name) < LONGEST_NAME:
            name += " " if key == "_" else _lower(key) if name and name[-1] not in " -" else key


def _key(key: str) -> "Phrase":
    return ("text", "Aя" if key == _OTHER else key)


def _lower(letter: str) -> str:
    """MicroPython's lower() leaves Cyrillic alone."""
    if "А" <= letter <= "Я":
        return chr(ord(letter) + 32)
    return "ё" if letter == "Ё" else letter.lower()
