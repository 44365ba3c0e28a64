"""The score pad, amounts and the presets. Every score, amount and player is equally likely."""

import itertools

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


def start_four(player, preset):
    player.choose("home.more")
    player.choose("preset." + preset)
    player.press("up", "up", "a", "a")


def add_three(player, kind):
    player.press("a")
    player.choose("Add foes")
    player.choose(kind)
    player.press("up", "a")


def enter_a_room(player):
    start_four(player, "dungeon")
    add_three(player, "Goblin")
    add_three(player, "Orc")


def adding_foes(player, rng):
    enter_a_room(player)
    for kind in itertools.cycle(("Goblin", "Skeleton", "Wolf", "Orc", "Troll")):
        yield counted(player, lambda: add_three(player, kind))  # noqa: B023
        undo(player)


def wounding_foes(player, rng):
    def wound():
        point_at(player, 4 + rng.randrange(6))
        turn(player, -3)

    enter_a_room(player)
    while True:
        point_at(player, rng.randrange(10))
        yield counted(player, wound)
        player.settle()
        undo(player)


def conditions(player, rng):
    def turn_over(name, clear):
        player.press("a")
        player.choose("Condition")
        player.choose(name)
        if name == "Poison":
            player.press(*["down"] * clear, "a")

    enter_a_room(player)
    names = ("Poison", "Stun", "Weak", "Fear", "Bound", "Hidden")
    for name, clear in itertools.cycle(itertools.product(names, (False, True))):
        yield counted(player, lambda: turn_over(name, clear))  # noqa: B023
        player.expect("rid of" if clear else "gets")


def initiative(player, rng):
    def enter():
        player.press("a")
        player.choose("Initiative")
        for _ in range(6):
            number = rng.randint(1, 20)
            if number < 5:  # the dial stops at 1
                player.press("left", *["up"] * (number - 1))
            else:
                dial(player, number - 10)
            player.expect(str(number))
            player.press("a")

    enter_a_room(player)
    while True:
        yield counted(player, enter)


def paying(player, rng):
    def pay(payee, amount):
        player.press("a")
        player.choose(f"→ Player {payee}")
        for key in f"{amount}✓":
            player.choose(key)

    start_four(player, "bank")
    for payee in itertools.cycle((2, 3, 4)):
        amount = rng.randint(1, 999)
        yield counted(player, lambda: pay(payee, amount))  # noqa: B023
        player.expect(str(1500 + amount))
        undo(player)


def salaries(player, rng):
    start_four(player, "bank")
    while True:
        yield counted(player, lambda: (player.press("a"), player.choose("Salary")))
        player.expect("1700")
        undo(player)


def further_throws(player, rng):
    """In Quick combat, from one throw's picture to the next's."""
    player.choose("home.resolve")
    player.choose("Dice battle")
    while True:
        for _ in range(2):  # both armies, as large as they go
            player.hold("right", 9000)
            player.press("down")
        player.press("a")
        for nth in range(2, 30):
            before = player.presses
            player.choose("Again")
            player.expect(f"#{nth}")
            yield player.presses - before
        player.press("b")


ACTIONS = {
    "score pad: a round of six players, in tens from -50 to 100": (30, rounds),
    "any amount up to 9,999, of either sign": (16, amounts),
    "Commander: a hit of 1-8, life included": (
        10,
        commander("Commander hit", (4, 3), lambda rng: rng.randint(1, 8)),
    ),
    "Commander: 3 damage to all others": (7, commander("Damage all others", (4,), lambda rng: 3)),
    "Dungeon: add three foes of a listed kind": (8, adding_foes),
    "Dungeon: 3 damage to any of six foes, from any figure": (6, wounding_foes),
    "Dungeon: set or clear a condition on the selected figure": (5, conditions),
    "Dungeon: initiative of 1-20 for four heroes and two kinds of foe": (30, initiative),
    "Bank: the selected player pays another up to 999": (13, paying),
    "Bank: the selected player collects the salary": (3, salaries),
    "a further throw of a dice battle, losses applied": (1, further_throws),
}
