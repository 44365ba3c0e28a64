"""The one look-up that turns a phrase into text, on the device and on the PC.

A phrase is a number, a word's key, or a sequence of a key and the phrases that fill its template.
A words file has a line `key = template` or `key = template | shorter template` for each key.
In a template {0} is the first value, and <0:card/cards> is the form that agrees with it.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any, TypeAlias

    Phrase: TypeAlias = str | int | Sequence[Any]

_KEPT = 60  # words, at about 100 bytes each


class Words:
    def __init__(
        self, find: "Callable[[str], str]", names: "Sequence[str]" = (), short: "Sequence[str]" = ()
    ) -> None:
        """`find` gives what follows a key's `=`, or ""."""
        self._find = find
        self._cache: dict[str, Sequence[str]] = {}  # each key's template, and any shorter one
        self.missing = ""  # the last key that was not found
        self.names = names  # of the people in the seats; "" where they gave none
        self.short_names = short or names

    def forget(self) -> None:
        self._cache = {}

    def say(self, phrase: "Phrase", short: bool = False) -> str:
        if isinstance(phrase, int):
            return str(phrase)
        if isinstance(phrase, str):
            return self._template(phrase, short) or phrase
        key = phrase[0]
        if key == "text":  # a user's own words, which are never looked up
            return str(phrase[1])
        if key == "brief":
            return self.say(phrase[1], True)
        if key == "sentence":
            return _capitalised(self.say(phrase[1], short))
        if key == "seat":
            at, names = int(phrase[1]) - 1, self.short_names if short else self.names
            if at < len(names) and names[at]:
                return names[at]
        template = self._template(key, short)
        values = list(phrase[1:])
        for at, part in enumerate(values):
            if not isinstance(part, int):
                values[at] = self.say(part, short)
        if not template:  # a log from a later release still says something
            return " ".join([key] + [str(value) for value in values])
        if "<" in template:
            template = _agree(template, values)
        return template.format(*values)

    def _template(self, key: str, short: bool) -> str:
        forms = self._cache.get(key)
        if forms is None:
            if len(self._cache) >= _KEPT:
                self.forget()
            found = self._find(key) if key else ""
            if key and not found:
                self.missing = key
            forms = self._cache[key] = tuple(found.split(" | ")) if " | " in found else (found,)
        return forms[-1 if short else 0]


def _capitalised(text: str) -> str:
    """MicroPython's upper() leaves Cyrillic alone."""
    if text < "a" or "А" <= text < "а":  # making a string is slow on a board, and most need none
        return text
    first = text[0]
    return (chr(ord(first) - 32) if "а" <= first <= "я" else first.upper()) + text[1:]


def _agree(template: str, values: "list[Any]") -> str:
    parts = template.split("<")
    for at in range(1, len(parts)):
        choice, rest = parts[at].split(">", 1)
        forms = choice[2:].split("/")
        parts[at] = forms[_plural(abs(values[int(choice[0])]), len(forms))] + rest
    return "".join(parts)


def _plural(count: int, forms: int) -> int:
    """Two forms follow English and three follow Russian."""
    if forms == 2:
        return 0 if count == 1 else 1
    if count // 10 % 10 == 1 or not 1 <= count % 10 <= 4:
        return 2
    return 0 if count % 10 == 1 else 1


def commas(phrases: "Sequence[Phrase]") -> "Phrase":
    """Joined by halves, since a board has the stack for few levels of phrase."""
    half = len(phrases) // 2
    return ("comma", commas(phrases[:half]), commas(phrases[half:])) if half else phrases[0]
