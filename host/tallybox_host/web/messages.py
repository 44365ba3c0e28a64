"""The commands' messages as a page words them: in its language, and naming no option.

A line of words/messages.*.txt has a message as the source writes it, with {} for each value, then
`=>` and its wording. A test keeps the Russian list complete.
"""

import re
from functools import cache
from pathlib import Path

from ..words.wordbook import lines_of


def reworded(message: str, language: str) -> str:
    return " ".join(_line(line, language) for line in message.splitlines()).replace("`", "")


def wordings(language: str) -> dict[str, str]:
    lines = lines_of(Path(__file__).parent / "words", "messages.{}.txt", language)
    return dict(line.split(" => ") for line in lines if " => " in line)


def _line(line: str, language: str) -> str:
    """A value may be a message too, as where a sheet's line has a wrong score."""
    for pattern, wording in _patterns(language):
        if found := pattern.fullmatch(line):
            return wording.format(*(_line(value, language) for value in found.groups()))
    return line


@cache
def _patterns(language: str) -> list[tuple[re.Pattern[str], str]]:
    return [
        (re.compile("(.*?)".join(map(re.escape, message.split("{}")))), wording)
        for message, wording in wordings(language).items()
    ]
