"""Sides and their fighters: who is still standing, and what they are called."""

from ...table import Piece, Tally

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ...table import Table
    from ...words import Phrase

SMALL, BIG = 0, 1  # the values of Alice's "size" tally
SECOND_LIFE = {"elektra": 9}
MOST_HEALTH = 99


class Side(Piece):
    """One deck: a hero or several, with their sidekicks. Its tallies name it as their owner."""

    kind = "side"
    name = ""
    seat = 0
    team = 0  # outside a team game, each side is a team of its own
    twin = 0  # its place at the table, if another side has the same name
    fell = 0  # in a free-for-all, it is greater the later that it went out


class Fighter(Piece):
    kind = "fighter"
    side = 0
    name = ""
    nth = 0  # among fighters of one name
    hero = False
    group = False  # sidekicks of 1 health each: then health is how many are on the board
    health = 0
    most = 0
    listed = 0  # `most` as the setup gave it, once the players have changed that


def side_label(side: Side) -> "Phrase":
    return ("twin", side.name, side.twin) if side.twin else side.name


def own_label(fighter: Fighter) -> "Phrase":
    return ("nth", fighter.name, fighter.nth) if fighter.nth else fighter.name


def label(table: "Table", fighter: Fighter) -> "Phrase":
    twin = table.get(Side, fighter.side).twin
    return ("twin", own_label(fighter), twin) if twin else own_label(fighter)


def team_of(table: "Table", fighter: Fighter) -> int:
    return table.get(Side, fighter.side).team


def eliminated(table: "Table") -> "list[int]":
    """The ids of the sides that are out of a free-for-all.

    Their sidekicks leave the board but keep their health, in case the hero comes back.
    """
    sides = table.all(Side)
    if max(side.team for side in sides) <= 2:
        return []
    alive = [fighter.side for fighter in table.all(Fighter) if fighter.hero and fighter.health]
    return [side.id for side in sides if side.id not in alive]


def standing(table: "Table") -> "list[Fighter]":
    out = eliminated(table)
    return [fighter for fighter in table.all(Fighter) if fighter.health and fighter.side not in out]


def has_size(table: "Table", fighter: Fighter, size: int) -> bool:
    """Only Alice has a size; her sidekick does not share it."""
    return fighter.hero and any(
        tally.owner == fighter.side and tally.name == "size" and tally.value == size
        for tally in table.all(Tally)
    )


def second_life(fighter: Fighter) -> int:
    """The health that it returns with, if it has yet to fall for the first time. Otherwise 0."""
    health = SECOND_LIFE.get(fighter.name, 0)
    return health if health > fighter.most else 0


def note_defeat(table: "Table", fighter: Fighter, before: int) -> None:
    """One that returns is off the board until then, so its new health can stand at once."""
    if before and not fighter.health and second_life(fighter):
        fighter.health = fighter.most = second_life(fighter)
        fighter.listed = 0  # so that a rematch starts with the first life
        table.note("returns", label(table, fighter), fighter.health)
    elif before and not fighter.health and not fighter.group:
        table.note("defeated", label(table, fighter))
        if fighter.hero and fighter.side in eliminated(table):
            side = table.get(Side, fighter.side)
            side.fell = last_fall(table) + 1
            table.note("out", side_label(side))


def last_fall(table: "Table") -> int:
    return max([side.fell for side in table.all(Side)])


def card_of(table: "Table", fighter: Fighter) -> str:
    """What a fighter of the next game must share with this one to be the same card."""
    twin = table.get(Side, fighter.side).twin
    return f"{fighter.name} {fighter.nth} {twin} {fighter.listed or fighter.most}"


def carries(table: "Table") -> "dict[str, Any]":
    """A rematch keeps each full health that the players have changed."""
    return {"limits": {card_of(table, one): one.most for one in table.all(Fighter) if one.listed}}


def teams_left(table: "Table") -> "list[int]":
    """A team is in the game while any of its heroes stands."""
    return sorted({team_of(table, one) for one in table.all(Fighter) if one.hero and one.health})


def decided(table: "Table") -> object:
    left = teams_left(table)
    return [left] if len(left) <= 1 else None
