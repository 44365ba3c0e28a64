"""Short ways to press a virtual device's buttons."""

from tallybox_host.sim import script


def play(player, text):
    script.run(script.parse(text.replace(";", "\n").encode(), "test"), player)


def menu(player, *items):
    player.press("b")
    for item in items:
        player.choose(item)
