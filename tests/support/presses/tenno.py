"""Every opponent, and every card that may attack or defend, is equally likely."""

from . import counted, point_at, undo

SHOGUN, RONIN, CARDS = 9, 5, 11  # places in the grid


def bouts(player, rng):
    """A ronin's second attack is a bout of its own, so here he declines it."""

    def pick(places):
        point_at(player, place := rng.choice(places))
        player.press("a")
        return place

    def bout():
        player.press("a")
        attack = pick([place for place in range(CARDS) if place != SHOGUN])
        pick(range(3))
        pick(range(CARDS))
        if player.shows("shows a monk?"):
            pick(range(2))
        if attack == RONIN:
            player.choose("End turn")
        player.press("a")

    player.start("tenno")
    while True:
        yield counted(player, bout)
        undo(player)  # so that no card is gone


ACTIONS = {"bout of four players": (11, bouts)}
