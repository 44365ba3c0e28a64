"""What the device knows of a game of Inis. The map and the hands are no part of it."""

from ...table import Piece

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...table import Table
    from ...words import Phrase

CLANS, CITADELS, DEED_TOKENS = 12, 10, 10


class Tribe(Piece):
    """A player. The id is the number of the seat."""

    kind = "tribe"
    deeds = 0
    claims = 0  # 1 with a pretender token
    exposed = 0  # clans in the clash, which lasts while anyone has some
    counted = False  # the three counts below have been entered
    lands = 0  # territories
    holy = 0  # sanctuaries in them
    led = 0  # opposing clans where the player is chieftain


class Island(Piece):
    kind = "island"
    lenient = False  # a wipe-out costs one deed and not all
    round = 0
    brenn = 0
    counter = False  # the crows fly counterclockwise
    untossed = False  # the assembly has yet to toss them
    king = 0  # whom the latest assembly elected
    first = 0  # the instigator of the clash
    turn = 0  # the clash goes on from this player
    free = 0  # citadels on offer
    passed = 0  # players in a row who would not shelter a clan


def island_of(table: "Table") -> Island:
    return table.all(Island)[0]


def name(id: int) -> "Phrase":
    return ("seat", id)


def in_order(table: "Table", first: int) -> "list[Tribe]":
    """Everyone from that player on, as the crows fly."""
    tribes, step = table.all(Tribe), -1 if island_of(table).counter else 1
    return [tribes[(first - 1 + step * n) % len(tribes)] for n in range(len(tribes))]


def exposed(table: "Table") -> "list[Tribe]":
    """Those with exposed clans, from the one who is next."""
    return [tribe for tribe in in_order(table, island_of(table).turn) if tribe.exposed]


def sheltering(table: "Table") -> "list[Tribe]":
    """Those who may shelter a clan, from the one who is next; nobody once that step is over."""
    island = island_of(table)
    return [tribe for tribe in exposed(table) if tribe.id != island.first] if island.free else []


def acting(table: "Table") -> "Tribe | None":
    tribes = sheltering(table) or exposed(table)
    return tribes[0] if tribes else None


def step(table: "Table") -> str:
    """The move that comes next in the clash, or "" if there is none."""
    return "shelter" if sheltering(table) else "act" if exposed(table) else ""


def direction(island: Island) -> str:
    return "counterclockwise" if island.counter else "clockwise"
