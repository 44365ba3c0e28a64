"""Attacks are 2 to 5, and defences 1 to 4 or, three times in ten, no card."""

from . import counted, point_at, turn, undo

FIRST_ATTACK, FIRST_DEFENCE, NO_CARD = 3, 2, -1


def set_up(player, rng, mode):
    """With heroes drawn from the whole roster."""
    player.go_home()
    player.choose("Unmatched")
    player.choose(mode)
    while player.device.probe("screen") != "table":
        count = len(player.device.probe("options"))
        if count:
            point_at(player, rng.randrange(count))
        player.press("a")


def combats(mode):
    def play(player, rng):
        def combat():
            options = player.device.probe("options")
            point_at(player, rng.choice([at for at, o in enumerate(options) if ":" not in o[0]]))
            player.press("a")
            while not player.shows("defence"):  # who attacks, or whom
                point_at(player, rng.randrange(len(player.device.probe("options"))))
                player.press("a")
            turn(player, rng.randint(2, 5) - FIRST_ATTACK)
            defence = NO_CARD if rng.random() < 0.3 else rng.randint(1, 4)
            turn(player, defence - FIRST_DEFENCE, "right", "left")
            player.press("a")

        while True:
            set_up(player, rng, mode)
            for _ in range(10):
                yield counted(player, combat)
                undo(player)  # so that every fighter stays a target

    return play


def damage(player, rng):
    player.start("unmatched")
    while True:
        yield counted(player, lambda: turn(player, -3))
        undo(player)


def undoing(player, rng):
    player.start("unmatched")
    while True:
        turn(player, -1)
        yield counted(player, lambda: undo(player))


def rematch(player, rng):
    player.start("unmatched")
    while True:
        player.press("b")
        player.choose("End game")
        player.press("a")
        before = player.presses
        player.choose("Rematch")
        player.choose("Same setup")
        assert player.device.probe("screen") == "table"
        yield player.presses - before


ACTIONS = {
    "3 damage to the selected counter": (3, damage),
    "undo": (2, undoing),
    "rematch": (3, rematch),
    "combat in a duel": (7, combats("Duel")),
    "combat in teams of two": (7, combats("Teams, 4 people")),
}
