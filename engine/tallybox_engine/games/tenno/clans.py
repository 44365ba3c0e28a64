"""What the device remembers of each player, and whose turn it is."""

from ...table import Piece
from .cards import CARDS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...table import Table
    from ...words import Phrase

HAND = 8  # so the ninth loss leaves a gap that nothing can fill


class Clan(Piece):
    """One player's cards. Only `lost` is public: anyone can count a hand."""

    kind = "clan"
    seat = 0  # its number
    lost = 0
    gone = 0  # a bit for each card lost in a bout that was entered
    pts = 0  # the strengths of its prisoners

    def name(self) -> "Phrase":
        return ("seat", self.seat)

    def has(self, card: int) -> bool:
        return not self.gone & 1 << card

    def lose(self, card: int) -> None:
        self.lost = min(len(CARDS), self.lost + 1)
        self.gone |= 1 << card

    def known(self) -> bool:
        """Whether the bouts that were entered account for every loss."""
        return self.lost == sum(not self.has(card) for card in CARDS)


class Play(Piece):
    kind = "play"
    turn = 0  # it only grows: the remainder by the number of players says whose it is
    counted = False  # the points come from a count of the prisoners, and no turn has followed
    # While the ronin's second attack is awaited, what his own attack met:
    foe = 0
    card = 0
    monk = False


def play_of(table: "Table") -> Play:
    return table.all(Play)[0]


def on_turn(table: "Table") -> Clan:
    clans = table.all(Clan)
    return clans[play_of(table).turn % len(clans)]


def give_turn(table: "Table", clan: Clan) -> None:
    play = play_of(table)
    play.turn += (clan.seat - on_turn(table).seat) % len(table.all(Clan))
    play.foe, play.card, play.monk, play.counted = 0, 0, False, False


def clockwise(table: "Table", clan: Clan) -> "list[Clan]":
    """The other players, from this one's left."""
    clans = table.all(Clan)
    return clans[clan.seat :] + clans[: clan.seat - 1]
