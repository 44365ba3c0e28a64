"""Three ready creatures a side. Every attacker and target is equally likely, and a creature that
takes the blow and lives is the defender half of the time."""

from . import counted, point_at, turn, undo


def end_turn(player):
    player.press("a")
    player.choose("End turn")
    player.press("a")


def turns(player, rng):
    player.start("berserk")
    while True:
        yield counted(player, lambda: end_turn(player))


def set_up(player, rng):
    player.go_home()
    player.choose("game.berserk")
    player.press("a")
    player.choose("Creatures as well")
    player.press("a")
    for _ in range(2):
        for _ in range(3):
            player.press("a")
            player.choose("Add a creature")
            turn(player, rng.randint(-1, 3), "right", "left")
            player.press("down")
            turn(player, rng.randint(-2, 3), "right", "left")
            player.press("a")
        end_turn(player)


def strikes(player, rng):
    def strike():
        player.press("a")
        player.choose("Strike")
        for count in (3, 4, 0):  # the attacker, who takes the blow, and the result's buttons
            point_at(player, rng.randrange(count or len(player.device.probe("options"))))
            player.press("a")

    while True:
        set_up(player, rng)
        for _ in range(15):
            yield counted(player, strike)
            undo(player)


ACTIONS = {"end of turn": (3, turns), "strike with three creatures a side": (9, strikes)}
