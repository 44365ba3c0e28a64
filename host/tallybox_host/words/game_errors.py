"""Tells a game's author where their code failed, in one line."""

import traceback
from pathlib import Path

from .wordbook import ENGINE


def failure(error: Exception) -> str:
    """The innermost line of any game's own files, and the error."""
    places = [(one.filename, one.lineno) for one in traceback.extract_tb(error.__traceback__)]
    reason = str(error)
    if isinstance(error, SyntaxError):
        places, reason = [*places, (error.filename or "", error.lineno)], error.msg
    where = ""
    for file, line in places:
        if ENGINE / "games" in Path(file).parent.parents:
            where = f"{Path(file).relative_to(ENGINE).as_posix()}, line {line}: "
    return f"{where}{type(error).__name__}: {reason}".removesuffix(": ")
