"""The three screens at true scale, and how far each can be read."""

from . import svg
from .dimensions import MODULES, Module

SCREENS = list({module.inches: module for module in reversed(MODULES)}.values())[::-1]
CARD = 85.6  # the length of a bank card
READABLE = 200  # times its height: a letter then spans 17 minutes of arc


def legible(screen: Module, pixels: int) -> str:
    """The height of letters of that many pixels, and the distance that they suit."""
    height = screen.picture[1] * pixels / 64
    return f"{height:.1f} mm, to {height * READABLE / 1000:.1f} m"


def drawing(runs: list[list[int]]) -> str:
    """One unit is a millimetre. `runs` are a frame's lit pixels, as x, y and length."""
    pixels = "".join(f"M{x} {y}h{length}v1h-{length}z" for x, y, length in runs)
    shapes, left = [], 4.0
    for screen in SCREENS:
        width, height = screen.picture
        middle = left + width / 2 + 1
        place = f"translate({left + 1:g} {32 - height:g}) scale({width / 128:g})"
        shapes += [
            svg.box((middle, 32 - height / 2), width + 2, height + 2, "#05070a", 0.6),
            svg.tag("path", d=pixels, fill="#fff", transform=place),
            svg.text(f"{screen.inches} inch", (middle, 37), 3.2),
        ]
        left += width + 8
    shapes += [
        svg.line([(4, 43), (4, 45), (4 + CARD, 45), (4 + CARD, 43)], "#222", 0.3),
        svg.text(
            "At true scale, this line is as long as a bank card", (4, 49), 3.2, anchor="start"
        ),
    ]
    return svg.document((0, 0), (136, 53), 96 / 25.4, shapes)
