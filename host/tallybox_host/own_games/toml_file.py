"""Reads a TOML file as people really type it, and says which key is wrong and how to mend it."""

import difflib
import re
import tomllib
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from ..problem import Problem
from ..terminal import plain
from ..textfile import decode
from ..words.lettering import drawable, tidy

LARGEST = 32 * 1024
_ALIKE = 0.72  # a slip of the pen is closer than this, and players to per_player is not
MOST_DOTS = 100  # in a line. tomllib's memory grows with the square of a dotted key's parts
_HEADING = re.compile(r"^[^\S\n]*\[\[?[\w ]+\]", re.MULTILINE)
_VALUE = r"^([^\S\n]*[\w-]+[^\S\n]*=[^\S\n]*){}(?=[^\S\n]*(#.*)?$)"
_FLAG = re.compile(_VALUE.format("(true|false|yes|no)"), re.MULTILINE | re.IGNORECASE)
_CURLY = re.compile(_VALUE.format('[“„«]([^"\\\\\n]*?)[”“»]'), re.MULTILINE)
_FLAGS = {"true": True, "yes": True, "false": False, "no": False}


def read(path: Path, keys: Sequence[str]) -> "Section":
    name = plain(str(path))
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST + 1)
    except OSError as error:
        raise Problem(f"Cannot read {name}: {error.strerror}. Check the name.") from error
    if len(data) > LARGEST:
        raise Problem(f"{name} is over {LARGEST // 1024} kB, which no game needs. Check the name.")
    # Other letter case, and what a word processor makes of spaces and quotes.
    text = decode(data, name).replace("\xa0", " ").replace("\u200b", "").replace("\u2212", "-")
    text = re.sub(r"(?m)^```\w*\s*?$", "", text)  # copied from the manual with its fence
    text = _HEADING.sub(lambda found: found[0].lower(), text.rstrip("\x1a\0"))
    text = _CURLY.sub(r'\1"\2"', _FLAG.sub(lambda found: f'{found[1]}"{found[2]}"', text))
    for number, line in enumerate(text.split("\n"), 1):
        if len(re.findall(r"\.+", line)) > MOST_DOTS and not line.lstrip().startswith("#"):
            raise Problem(f"{name}, line {number} has over {MOST_DOTS} dots, which no game needs.")
    try:
        values = tomllib.loads(text)
        repr(values)  # messages quote values, which fails on absurd depths and numbers
    except (ValueError, RecursionError) as error:
        raise Problem(_not_toml(name, text, error)) from error
    return Section(name, "", values, keys)


def _not_toml(name: str, text: str, error: Exception) -> str:
    found = re.fullmatch(r"(.*) \(at (?:line (\d+).*|end of document)\)", str(error), re.DOTALL)
    if not found:
        return f"{name} is not TOML that can be read. Start again from one of the examples."
    lines = text.rstrip().split("\n")
    number = min(int(found[2] or len(lines)), len(lines))
    twice = found[1].startswith("Cannot")
    fix = "Write key = value, with text in double quotes and numbers in digits."
    if twice:
        fix = "Give each key once. Start each counter with [[counter]], each move with [[move]]."
    reason = "This is given twice" if twice else found[1]
    line = plain(lines[number - 1].strip()[:60])
    return f"{name}, line {number}: {line}\n{plain(reason[:80])}. {fix}"


class Section:
    """One table. Its keys may be in any letter case, and with - for _."""

    def __init__(self, file: str, place: str, values: dict[str, Any], keys: Sequence[str]) -> None:
        self._file, self.place = file, place
        self.values: dict[str, Any] = {}
        for typed, value in values.items():
            key = re.sub("[- ]", "_", typed.strip().lower())
            if key not in keys:
                close = difflib.get_close_matches(key[:40], keys, 1, _ALIKE)
                fix = f"Did you mean {close[0]}?" if close else f"The keys here: {', '.join(keys)}."
                if place and not close:
                    fix += " Those of the whole game go above the first [heading]."
                raise self.problem(typed[:40], "is not a key here", fix)
            if key in self.values:
                raise self.problem(key, "is given twice", "Remove one.")
            self.values[key] = value

    def __contains__(self, key: str) -> bool:
        return key in self.values

    def problem(self, key: str, fault: str, fix: str) -> Problem:
        where = ", ".join(filter(None, [self._file, self.place]))
        return Problem(plain(f"{where}: {key} {fault}.") + "\n" + plain(fix))

    def sections(self, key: str, keys: Sequence[str], most: int = 1) -> list["Section"]:
        heading = f"[{key}]" if most == 1 else f"[[{key}]]"
        tables = self.values.get(key, [])
        tables = tables if isinstance(tables, list) else [tables]
        if not all(isinstance(table, dict) for table in tables):
            raise self.problem(key, "is not a section", f"Write {heading}, and its keys under it.")
        if len(tables) > most:
            raise self.problem(heading, f"is given {len(tables)} times", f"Keep at most {most}.")
        return [
            Section(self._file, heading if most == 1 else f"{key} {nth}", table, keys)
            for nth, table in enumerate(tables, 1)
        ]

    def text(self, key: str, longest: int) -> str:
        return self._text(key, self.values.get(key), longest)

    def texts(self, key: str, longest: int, most: int) -> list[str]:
        values = self.values[key]
        if not 1 <= len(values) <= most:
            raise self.problem(key, f"lists {len(values)} names", f"List from 1 to {most}.")
        return [self._text(key, value, longest) for value in values]

    def _text(self, key: str, value: object, longest: int) -> str:
        text = tidy(str(value)) if type(value) in (str, int) else None
        if not text or not drawable(text):
            raise self.wrong(key, f'Write one line of text in quotes, as in {key} = "Gold".')
        if len(text) > longest:
            which = "it" if value is self.values[key] else f'"{text[:40]}"'
            raise self.problem(key, f"has {len(text)} characters", f"Shorten {which} to {longest}.")
        return text

    def numbers(self, key: str, low: int, high: int, most: int) -> list[int]:
        """One whole number, or a list of up to `most`."""
        value = self.values.get(key)
        values = value if isinstance(value, list) and most > 1 else [value]
        numbers = [number for one in values if (number := _whole(one)) is not None]
        if not 1 <= len(numbers) == len(values) <= most or not all(
            low <= number <= high for number in numbers
        ):
            several = f", or a list of up to {most}" if most > 1 else ""
            raise self.wrong(key, f"Write a whole number from {low} to {high}{several}.")
        return numbers

    def number(self, key: str, low: int, high: int, default: int = 0) -> int:
        return self.numbers(key, low, high, 1)[0] if key in self else default

    def flag(self, key: str) -> bool:
        flag = _FLAGS.get(str(self.values.get(key, False)).strip().lower())
        if flag is None:
            raise self.wrong(key, "Write true or false.")
        return flag

    def choice(self, key: str, options: Sequence[str], default: int | None = None) -> int:
        """Which of the options it names."""
        if key not in self and default is not None:
            return default
        return self._choice(key, self.values.get(key, ""), options)

    def choices(self, key: str, options: Sequence[str]) -> list[int]:
        """Which of the options it names, alone or in a list."""
        value = self.values[key]
        values = value if isinstance(value, list) and value else [value]
        return sorted({self._choice(key, one, options) for one in values})

    def _choice(self, key: str, value: object, options: Sequence[str]) -> int:
        typed = tidy(str(value)) or ""
        for at, option in enumerate(options):
            if option.casefold() == typed.casefold():
                return at
        raise self.wrong(key, "Write " + " or ".join(f'"{one}"' for one in options) + ".")

    def wrong(self, key: str, fix: str) -> Problem:
        if key not in self:
            return self.problem(key, "is missing", fix)
        value = self.values[key]
        shown = str(value).lower() if isinstance(value, bool) else repr(value)
        return self.problem(key, f"cannot be {shown[:40]}", fix)


def _whole(value: object) -> int | None:
    found = re.fullmatch(r"\s*([-+]?[0-9]{1,9})(\.0+)?\s*", str(value))
    return int(found[1]) if found else None
