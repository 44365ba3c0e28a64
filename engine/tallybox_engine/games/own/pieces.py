"""A user's rules, and the state of their game, as pieces."""

from ...table import Piece, Seat

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...table import Table
    from ...words import Phrase


class Rules(Piece):
    """The one piece for the whole game. It owns the shared counters."""

    kind = "rules"
    recorded = False  # played without the device, so there is only a result to enter
    cooperative = 0  # 1 or -1 if the file says true or false
    marker = ""  # its name
    holder = 0  # this and the next three are seats' numbers
    first = 0
    turn = 0  # 0 in a game without turns
    dealer = 0  # 0 unless a sheet has a row for each round
    round = 0  # 0 in a game that counts none
    rounds = 0  # after which the game ends
    damaged = 0  # the Rule whose counters take the damage of a combat
    ties = ""  # attacker, defender or nobody
    compare = ""  # this and the next two lines are a rule of common_moves/dice.py, if dice fight
    attack = defence = sides = hit = 0
    armies = False
    attacker = defender = throws = 0  # the Counts in the latest battle, and how long it is
    ranked = 0  # the Rule whose counters rank the players
    order = 0  # 1 if the most wins, -1 if the least does
    target = 0  # the game ends when one of those counters reaches this
    summed = 0  # the Rule whose counters are the totals of the sheet
    room = 0  # the most players that may join the sheet
    falls = 0  # how many moves have put somebody out
    revived = 0  # the Count, if the latest change of any has brought one back from its lose_at
    revived_from = 0  # the fall that it had
    money = 0  # the Rule whose counters pay
    salary = 0
    bankrupt = False  # a payer who is short goes out
    health = 0  # in a game of figures, the Rule whose counters stand for the players
    foes = False
    initiative = 0  # 1 if the highest acts first, -1 if the lowest does
    acting = 0  # with initiative, the Count or the Breed whose turn it is


class Rule(Piece):
    """One kind of counter. `wins` and `loses` are 1 on the way up, -1 down, and 0 never."""

    kind = "rule"
    name = ""
    start = 0
    low = 0
    high = 0
    step = 0  # 0 stands for 1
    minor = False  # off the table while it is zero
    sparse = False  # it is kept for each opponent, and each Count is made when it is first needed
    gain = 0
    resets = False
    wins = 0
    win_at = 0
    loses = 0
    lose_at = 0


class Count(Piece):
    kind = "count"
    rule = 0
    owner = 0
    rival = 0  # the number of the seat that it is kept for, if there is one for each opponent
    ahead = 0  # by how much its seat's start differs from the rule's
    value = 0
    fell = 0  # while it is at lose_at: which of the game's falls that was
    number = 0  # of a foe, among its kind
    marks = 0  # a figure's stack of each condition, as a digit from the right. Each is a Tally
    initiative = 0  # 0 until it is entered

    def stack(self, condition: int) -> int:
        """Conditions count from 1."""
        return int(self.marks // 10 ** (condition - 1) % 10)


class Breed(Rule):
    """A kind of foe. One that was made at the table has a letter for its name."""

    kind = "breed"
    high = 999
    made = False
    initiative = 0


class Foe(Count):
    """A foe's health. Its rule is its Breed, and it has no owner."""

    kind = "foe"


class Ruling(Piece):
    """The players' word that its owner is in or out, whatever the counters say."""

    kind = "ruling"
    owner = 0
    fell = 0  # as a Count's, so 0 is in


class Named(Piece):
    """A move that the file names."""

    kind = "named"
    name = ""
    to = ""  # player, opponent, others or holder
    amount = 0  # 0 if it is entered
    adds = 0  # this and the next have a bit for each Rule, in their order
    takes = 0
    spends = 0  # the Rule whose counter the player pays the amount from
    marker = False  # the player takes it
    each_turn = False
    per = 0  # the condition, counted from 1, whose stack multiplies the amount


class Row(Piece):
    """A round or a category on the sheet."""

    kind = "row"
    number = 0
    name = ""  # of a category
    cells = ""  # the scores in seat order, between commas. A blank one is not entered


def rules_of(table: "Table") -> Rules:
    return table.all(Rules)[0]


def seat_of(table: "Table", count: Count) -> int:
    """Its owner's number, or 0 for a shared counter."""
    owner = table.get(Piece, count.owner)
    return owner.number if isinstance(owner, Seat) else 0


def kind_of(table: "Table", count: Count) -> "Phrase":
    """Its name, without its owner's."""
    name = ("text", table.get(Rule, count.rule).name)
    if count.number:
        return ("nth", name, count.number)
    return ("kept-for", name, ("seat", count.rival)) if count.rival else name


def name_of(table: "Table", count: Count) -> "Phrase":
    name, seat = kind_of(table, count), seat_of(table, count)
    return ("of", ("seat", seat), name) if seat else name


def cells_of(table: "Table", row: Row) -> "list[str]":
    """One for each seat, though some have joined since."""
    cells = row.cells.split(",")
    return cells + [""] * (len(table.all(Seat)) - len(cells))
