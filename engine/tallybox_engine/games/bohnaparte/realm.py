"""The princes and their lands.

A land is one letter, and a capital if it is fortified. A prince's lands are one string, which
keeps the log and the heap far smaller than a piece for each of some thirty cards would.
"""

from ...table import Piece

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...ask import Ask
    from ...table import Table
    from ...words import Phrase

CAMP, FARM, VILLAGE, CITY, SWAMP, MONASTERY = "a", "f", "v", "c", "s", "m"
MINE, QUARRY, EMPTY_QUARRY = "i", "q", "e"
FOREST, PASTURE, SPENT_PASTURE = "w", "p", "t"
NAMES = {
    CAMP: "camp",
    FARM: "farm",
    VILLAGE: "village",
    CITY: "city",
    SWAMP: "swamp",
    MONASTERY: "monastery",
    MINE: "mine",
    QUARRY: "quarry",
    EMPTY_QUARRY: "empty",
    FOREST: "forest",
    PASTURE: "pasture",
    SPENT_PASTURE: "spent",
}
USED = {QUARRY: EMPTY_QUARRY, PASTURE: SPENT_PASTURE}
BEANS = (6, 8, 10, 12, 14, 16, 18, 20)
MIDDLE = 14  # of the grid of beans, so the others are at most two presses away
MOST = 99
REVEAL, DRAW = 2, 3
MARKERS = 12


class Prince(Piece):
    """A player. The id is the number of the seat."""

    kind = "prince"
    coins = 0
    points = 0  # follows the lands, but is stored so that up and down can set it
    lands = ""
    depot = False
    merchant = False


class War(Piece):
    kind = "war"
    forts = False  # with mines, quarries, fortresses and depots
    horses = False  # with pastures, forests and merchants
    purse = False  # the device counts coins
    camp = 0  # the points for a camp
    passes = 0  # the game ends when the deck has run out this often
    deck = 0  # how often it has
    turn = 0
    fought = False  # in this turn
    finished = False  # the battle during which the deck ran out for the last time has been entered
    foe = 0  # the owner of the land that is attacked once more, or 0
    aim = ""  # that land


def war_of(table: "Table") -> War:
    return table.all(War)[0]


def name(id: int) -> "Phrase":
    return ("seat", id) if id else "nobody"


def ask_prince(table: "Table", ask: "Ask", title: str) -> Prince:
    return ask.piece(title, table.all(Prince), lambda one: name(one.id), war_of(table).turn)


def kinds(war: War) -> "list[str]":
    """The lands of this variant."""
    every = FARM + VILLAGE + CITY + SWAMP + MONASTERY + CAMP
    return list(every + (QUARRY + MINE) * war.forts + (PASTURE + FOREST) * war.horses)


def kind_of(land: str) -> str:
    land = land.lower()
    return QUARRY if land == EMPTY_QUARRY else PASTURE if land == SPENT_PASTURE else land


def fortified(land: str) -> bool:
    return land.isupper()


def label(land: str) -> "Phrase":
    word = NAMES[land.lower()]
    return ("fortified", word) if fortified(land) else word


def held(prince: Prince, letter: str) -> "list[str]":
    """The prince's lands with that letter, fortified or not."""
    return [land for land in prince.lands if land.lower() == letter]


def distinct(lands: "str | list[str]") -> "list[str]":
    return sorted(set(lands), key=lambda land: (land.lower(), fortified(land)))


def worth(war: War, lands: str) -> int:
    special = {CITY: 3, CAMP: war.camp}
    return sum(special.get(land.lower(), 1) + fortified(land) for land in lands)


def gain(war: War, prince: Prince, land: str) -> None:
    prince.lands += land
    prince.points = min(MOST, prince.points + worth(war, land))


def lose(war: War, prince: Prince, land: str) -> None:
    """A land that we did not know of can cost only points that were entered with up."""
    points = worth(war, land)
    if land not in prince.lands:
        points = min(points, max(0, prince.points - worth(war, prince.lands)))
    prince.lands = prince.lands.replace(land, "", 1)
    prince.points = max(0, prince.points - points)


def use_up(prince: Prince, land: str) -> None:
    """Empty a quarry, or leave a pasture's cavalry spent."""
    used = USED[land.lower()]
    prince.lands = prince.lands.replace(land, used.upper() if fortified(land) else used, 1)


def rally(prince: Prince) -> int:
    """Spent cavalry recovers at the start of its owner's turn. Returns how many did."""
    spent = len(held(prince, SPENT_PASTURE))
    lands = prince.lands.replace(SPENT_PASTURE, PASTURE)
    prince.lands = lands.replace(SPENT_PASTURE.upper(), PASTURE.upper())
    return spent


def collect_tithe(table: "Table", ask: "Ask", prince: Prince) -> None:
    """The monasteries' coins, at the start of the prince's turn."""
    count = len(held(prince, MONASTERY))
    if count and war_of(table).purse:
        title = ("monasteries", name(prince.id))
        tithe = ask.number(title, 0, count, 0, lambda _: [("turn-up", count), "tithe"])
        prince.coins = min(MOST, prince.coins + tithe)
        if tithe:
            table.note("whose", name(prince.id), ("tithed", tithe))


def skip_to(table: "Table", ask: "Ask", prince: Prince) -> None:
    """Catch up with players who have not entered each turn."""
    war, count = war_of(table), len(table.all(Prince))
    turns = (prince.id - war.turn) % count
    if not turns and war.fought and _turns_matter(table):
        again = ask.choice(("fought-last", name(prince.id)), ("new-turn", "same-turn"))
        turns = count * (again == "new-turn")
    for _ in range(turns):
        give_turn(table, war.turn % count + 1)
        collect_tithe(table, ask, table.get(Prince, war.turn))
        rally(table.get(Prince, war.turn))


def _turns_matter(table: "Table") -> bool:
    """Whether anybody would get coins or cavalry at the start of a turn."""
    lands = "".join([prince.lands for prince in table.all(Prince)]).lower()
    return SPENT_PASTURE in lands or (war_of(table).purse and MONASTERY in lands)


def give_turn(table: "Table", number: int) -> None:
    war = war_of(table)
    war.turn, war.fought = number, False


def pay(war: War, ask: "Ask", prince: Prince, price: int) -> None:
    if war.purse:
        if prince.coins < price:
            ask.anyway(("too-poor", name(prince.id), prince.coins, price))
        prince.coins = max(0, prince.coins - price)


def cards(prince: Prince) -> "tuple[int, int]":
    """How many the prince reveals in phase 2, and draws in phase 5."""
    return REVEAL + len(held(prince, FARM)), DRAW + len(held(prince, VILLAGE))


def this_pass(war: War) -> int:
    return min(war.deck + 1, war.passes)


def endings(table: "Table") -> "list[Phrase]":
    """Every reason why the game is over."""
    war = war_of(table)
    why: list[Phrase] = ["deck-done"] if war.deck >= war.passes else []
    for prince in table.all(Prince):
        if not 0 < len(prince.lands) < MARKERS:
            why.append(("holds-lands", name(prince.id), min(MARKERS, len(prince.lands))))
    return why
