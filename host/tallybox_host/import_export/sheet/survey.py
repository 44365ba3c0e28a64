"""A sheet's columns with their cells, while their roles are being found."""

from collections.abc import Iterator

from ...problem import Problem
from ...typed.results import is_blank
from ..reading import Column, Reading
from .grid import Row
from .headings import OF_A_SEAT, ROLES, meaning_of

SAMPLE = 2000  # the different cells of a column that are looked at
NAMING = ("players", "side", "placed")  # the roles of the columns that name players


class Survey:
    """Each column starts with the role that an answer gives it, or else its heading."""

    def __init__(self, reading: Reading, headings: list[str], rows: list[Row]) -> None:
        self.reading, self.rows, self.columns = reading, rows, reading.columns
        self._cells: list[list[str]] = []
        self._settled: set[int] = set()  # by an answer, or left to one
        for at, heading in enumerate(headings):
            self.columns.append(Column(at, heading, *meaning_of(heading)))
            different = list(dict.fromkeys(cells[at] for _, cells in rows))[:SAMPLE]
            self._cells.append([cell for cell in different if not is_blank(cell)])
        for key, role in reading.answers.items():
            kind, _, name = key.partition("-")
            if kind in ("column", "heading"):
                self._follow(name, role, by_heading=kind == "heading")

    def cells(self, *columns: Column) -> list[str]:
        """The different ones that are not blank."""
        return [cell for column in columns for cell in self._cells[column.at]]

    def having(self, *roles: str) -> list[Column]:
        return [column for column in self.columns if column.role in roles]

    def open(self, *roles: str) -> Iterator[tuple[Column, list[str]]]:
        """Those whose role may still change, with their cells."""
        for column in self.having(*roles):
            if column.at not in self._settled:
                yield column, self.cells(column)

    def ask(self, column: Column, *likely: str) -> None:
        """An answer would have been followed already."""
        choices = {role: ROLES[role] for role in (*likely, "ignore")}
        letter = column.letter
        self.reading.ask("column", letter, choices, letter=letter, heading=column.heading[:40])
        column.role = ""
        self._settled.add(column.at)

    def _follow(self, name: str, role: str, by_heading: bool) -> None:
        """`name` is a letter, unless it may be a heading and is one."""
        wanted = name.strip().casefold()
        named = [one for one in self.columns if by_heading and one.heading.casefold() == wanted]
        named = named or [one for one in self.columns if one.letter.casefold() == wanted]
        if not named:
            headings = ", ".join(column.heading for column in self.columns)
            raise Problem(f"has no column {name!r}. Its columns: {headings[:200]}.")
        if role not in ROLES:
            raise Problem(f"has no role {role!r} for a column. The roles: {', '.join(ROLES)}.")
        for column in named:
            column.role, column.seat = role, column.seat * (role in OF_A_SEAT)
            column.weakness = 0 if role in NAMING else -1
            self._settled.add(column.at)
