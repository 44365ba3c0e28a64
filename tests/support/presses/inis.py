"""Four players. Each attack with each way to pay, a withdrawal and a tale are equally likely."""

from . import counted, point_at, turn


def start_clash(player, rng, sides):
    """That many players have 1 to 4 clans each."""
    player.press("a")
    player.choose("Clash")
    point_at(player, rng.randrange(4))
    player.press("a")
    for row in range(sides):
        turn(player, rng.randint(1, 4) - (0 if row else 2), "right", "left")
        player.press("down")
    player.press("a")
    player.settle()


def manoeuvres(sides):
    def play(player, rng):
        def manoeuvre():
            player.press("a")
            point_at(player, rng.randrange(len(player.device.probe("options")) - 2))
            player.press("a")
            if player.shows("How many withdraw?"):
                most = next(int(part) for part in player.device.screen() if part.isdigit())
                turn(player, -rng.randrange(most))
            if player.device.probe("screen") != "table":
                player.press("a")

        player.start("inis")
        while True:
            start_clash(player, rng, rng.choice(sides))
            while player.shows("▶"):
                yield counted(player, manoeuvre)
                player.settle()

    return play


def assemblies(player, rng):
    def assembly():
        player.press("a")
        player.choose("Assembly")
        point_at(player, rng.randrange(4))
        player.press("a", "a", "a")

    player.start("inis")
    while True:
        yield counted(player, assembly)


ACTIONS = {
    "manoeuvre": (4, manoeuvres((2, 3, 4))),
    "manoeuvre with all four in the clash": (4, manoeuvres((4,))),
    "assembly without pretenders": (7, assemblies),
}
