"""Names that are given or changed in a running game. They stand in for those in its header."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..ask import Ask
    from ..game import Game
    from ..table import Table

_KEYS = ("seats", "shown", "short")


def names_of(header: "dict[str, Any]", table: "Table") -> "dict[str, Any]":
    """The header, with the names that are in force."""
    if not table.root.names:
        return header
    lines, header = str(table.root.names).split("\n"), dict(header)
    count = len(lines) // len(_KEYS)
    for at, key in enumerate(_KEYS):
        header[key] = lines[at * count : (at + 1) * count]
    return header


def rename(game: "Game", table: "Table", ask: "Ask") -> None:
    """It is given the number of the seat that was asked about, and all names as in a header."""
    number, names = ask.given(), ask.given()
    shown = names.get("shown", names["seats"])
    table.root.names = "\n".join(names["seats"] + shown + names.get("short", shown))
    seat, name = ("seat-no", number), shown[number - 1]
    if name:
        table.note("became", seat, ("text", name))
    else:
        table.note("unnamed", seat)
