"""Four players. Every card that is not the attacker's is as likely a target, and so is any bean."""

from . import counted, point_at, turn, undo

BEANS = (6, 8, 10, 12, 14, 16, 18, 20)
UNOWNED = {"Farm": 4, "Village": 4, "City": 2, "Swamp": 2, "Quarry": 3, "Iron mine": 2}


def choose_bean(player, rng):
    point_at(player, rng.randrange(len(BEANS)))
    player.press("a")


def next_turn(player):
    player.press("a")
    player.choose("Next turn")


def battles(player, rng):
    def battle():
        player.press("a")
        player.choose("Battle")
        player.choose(target[0])
        player.choose(target[1])
        while not player.shows("Done"):
            choose_bean(player, rng)
        if player.shows("TAKEN"):
            target[1] = attacker
        player.press("a")

    seats = [f"Player {number}" for number in range(1, 5)]
    while True:
        player.start("bohnaparte")
        lands = [[kind, "Nobody"] for kind, count in UNOWNED.items() for _ in range(count)]
        lands += [["Camp", seat] for seat in seats]
        for attacker in seats * 10:
            player.point(attacker + ": coins")
            turn(player, 1)
            player.settle()
            target = rng.choice([land for land in lands if land[1] != attacker])
            if sum(land[1] == target[1] for land in lands) > 1:  # so that the game goes on
                yield counted(player, battle)
            next_turn(player)


def harvests(player, rng):
    """By any player, in anyone's turn, of a field at any of the bean's prices."""

    def harvest():
        player.press("a")
        player.choose("Harvest")
        point_at(player, rng.randrange(4))
        player.press("a")
        choose_bean(player, rng)
        point_at(player, rng.randrange(len(player.device.probe("options")) - 1))
        player.press("a")

    player.start("bohnaparte")
    while True:
        yield counted(player, harvest)
        undo(player)


def turns(player, rng):
    player.start("bohnaparte")
    while True:
        yield counted(player, lambda: next_turn(player))


ACTIONS = {"battle": (12, battles), "harvest": (9, harvests), "next turn": (4, turns)}
