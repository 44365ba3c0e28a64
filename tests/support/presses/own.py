"""The score pad, amounts and Commander. Every score, amount and player is equally likely."""

from . import counted, point_at, turn, undo


def dial(player, steps):
    """By tens and ones, going past and coming back where that is shorter."""
    tens = min((steps // 10, steps // 10 + 1), key=lambda n: abs(n) + abs(steps - 10 * n))
    turn(player, tens, "right", "left")
    turn(player, steps - 10 * tens)


def type_in(player, amount):
    player.hold("right" if amount > 0 else "left", 1500)
    for digit in str(abs(amount)):
        player.choose(digit)
    player.choose("✓")


def rounds(player, rng):
    def one_round():
        player.press("a")
        for _ in range(6):
            dial(player, rng.randint(-5, 10))
            player.press("a")

    player.choose("preset.scores")
    player.press(*["up"] * 4, "a")
    player.choose("10s")
    player.press("a", "a")
    while True:
        yield counted(player, one_round)
        undo(player)


def amounts(player, rng):
    def add(amount):
        player.press("a")
        type_in(player, amount)

    player.choose("preset.scores")
    player.press("down", "a", "a", "a", "a")
    while True:
        amount = rng.choice((-1, 1)) * rng.randint(1, 9999)
        yield counted(player, lambda: add(amount))  # noqa: B023
        player.settle()
        player.expect(str(amount))
        undo(player)


def commander(move, targets, amount):
    def play(player, rng):
        def hit():
            player.press("a")
            player.choose(move)
            for players in targets:
                point_at(player, rng.randrange(players))
                player.press("a")
            turn(player, amount(rng) - 3)
            player.press("a")

        player.choose("home.more")
        player.choose("preset.commander")
        player.press("up", "up", "a")
        while True:
            yield counted(player, hit)
            undo(player)

    return play


ACTIONS = {
    "score pad: a round of six players, in tens from -50 to 100": (30, rounds),
    "any amount up to 9,999, of either sign": (16, amounts),
    "Commander: a hit of 1-8, life included": (
        10,
        commander("Commander hit", (4, 3), lambda rng: rng.randint(1, 8)),
    ),
    "Commander: 3 damage to all others": (7, commander("Damage all others", (4,), lambda rng: 3)),
}
