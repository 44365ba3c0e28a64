"""What the PC counts in Siege."""

from ...table import Seat
from ..stats import each_change
from .rules import Castle

COMBATS = ("storm",)


def figures(table, moves):
    seats = {castle.id: table.get(Seat, castle.seat).number for castle in table.all(Castle)}
    found = {number: {"lost": 0} for number in seats.values()}
    for name, _, changes in moves:
        for id, field, before, after in each_change(changes):
            if name == "storm" and field == "walls":
                found[seats[id]]["lost"] += before - after
    return found
