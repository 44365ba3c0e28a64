"""What a sheet says of one play, as text."""

from dataclasses import dataclass, field

Cells = dict[str, str]  # by their roles, and only those that are not empty


@dataclass
class Written:
    """One row, or all the rows of one play."""

    line: int
    cells: Cells
    seats: dict[int, Cells] = field(default_factory=dict)  # by the columns' or the rows' numbers
    people: dict[str, str] = field(default_factory=dict)  # the cells under people's names
    placed: dict[int, str] = field(default_factory=dict)  # who took each place
    own: frozenset[str] = frozenset()  # of its date and title, those that the row itself gave
    table: str = ""  # or round, of a tournament
    estimated: bool = False

    def __getitem__(self, role: str) -> str:
        return self.cells.get(role, "")
