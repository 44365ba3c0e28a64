"""Checks that the parts fit the case, that it goes together, and that what must move can.

Arguments go to OpenSCAD, to check other settings: python -m hardware.kit.fit -D pico_socket=8.5
"""

import sys
from collections.abc import Iterator
from itertools import combinations, product

from manifold3d import Manifold, OpType

from . import SCRATCH, openscad, write
from .builds import BUILDS, Build
from .dimensions import BUTTON_TRAVEL, TILT
from .prints import solid

SOLDERED = ("pico", "oled", "buttons", "slider", "diode", "holder")
BOUGHT = ("board", *SOLDERED, "cells", "screws")
KEPT_FREE = ("plug", "knob", "sight", "fingers")
IN_HOOD = ("modules", "hood_screws")  # "modules" is every 2.42-inch module at once, with its plugs
# These pairs bear on each other by design. Every other pair needs air between.
TOUCHING = {
    ("front", "back"),
    ("back", "door"),
    ("front", "board"),
    ("back", "board"),
    ("caps", "buttons"),
    *((part, "screws") for part in ("front", "back", "door")),
    ("front", "hood"),
    ("hood", "bars"),
    ("hood", "modules"),
    *((part, "hood_screws") for part in ("front", "hood", "bars")),
}
SLIDE = 0.5  # how far every module must be free to move each way, to centre its picture
LEAST_GAP = 0.15
NEAR = 2.0  # the report leaves out wider gaps
CRUMB = 0.01  # mm3 of overlap that is only rounding

Solids = dict[str, Manifold]


def joined(solids: Solids, *names: str) -> Manifold:
    return Manifold.batch_boolean([solids[name] for name in names], OpType.Add)


def at_rest(build: Build, solids: Solids) -> Iterator[tuple[bool, str]]:
    in_hood = IN_HOOD if build.hooded else ()
    pairs = [
        *combinations(build.printed, 2),
        *product(build.printed, (*BOUGHT, *in_hood, *KEPT_FREE)),
        *combinations((*SOLDERED, "screws", *in_hood), 2),
    ]
    for first, second in pairs:
        overlap = (solids[first] ^ solids[second]).volume()
        gap = solids[first].min_gap(solids[second], NEAR)
        if overlap > CRUMB:
            yield False, f"{first} and {second} overlap by {overlap:.2f} mm3"
        elif (first, second) in TOUCHING:
            yield gap < LEAST_GAP, f"{first} and {second} bear on each other, {gap:.2f} mm apart"
        elif gap < NEAR:
            yield gap >= LEAST_GAP, f"{first} and {second} are {gap:.2f} mm apart"


def slid(moving: Manifold, distance: float) -> list[Manifold]:
    return [moving.translate((0, 0, distance * step / 40)) for step in range(1, 41)]


def swung(door: Manifold) -> list[Manifold]:
    """About the outer side of its top edge, and then pulled away."""
    _, _, outside, _, top, _ = door.bounding_box()
    hinge = top - 1.5
    at_hinge = door.translate((0, -hinge, -outside))
    turns = [
        at_hinge.rotate((angle, 0, 0)).translate((0, hinge, outside)) for angle in range(1, 21)
    ]
    return turns + [turns[-1].translate((0, -step / 4, -step / 4)) for step in range(1, 21)]


def in_motion(solids: Solids) -> Iterator[tuple[bool, str]]:
    unit = joined(solids, "board", *SOLDERED)
    back, front, caps, door = (solids[name] for name in ("back", "front", "caps", "door"))
    others = joined(solids, "front", "board", "oled")
    for action, path, obstacle in (
        ("the caps drop into the front", slid(caps, -8), front),
        ("the board drops into the front", slid(unit, -10), front + caps),
        ("the back goes over the board", slid(back, -20), unit + front),
        ("the caps press by twice a button's travel", slid(caps, -2 * BUTTON_TRAVEL), others),
        ("the door swings open", swung(door), back + unit + solids["cells"]),
        ("the cells lift out", slid(solids["cells"], -20), back),
    ):
        yield all((step ^ obstacle).volume() <= CRUMB for step in path), action
    for action, moved, obstacle in (
        ("the caps cannot fall out", caps.translate((0, 0, 1)), front),
        ("the door cannot fall straight out", door.translate((0, 0, -1)), back),
    ):
        yield (moved ^ obstacle).volume() > CRUMB, action


def tipped_in(modules: Manifold) -> list[Manifold]:
    """Top edge first through the hood's rim, and then laid down as that edge slides up the face."""
    *_, top, glass = modules.bounding_box()
    at_edge = modules.translate((0, -top, -glass))

    def posed(share: float, out: float = 0) -> Manifold:
        tipped = at_edge.translate((0, -out, 0)).rotate((TILT * share, 0, 0))
        return tipped.translate((0, top - 20.5 * share, glass - 0.01))

    return [posed(step / 20) for step in range(21)] + [posed(1, out) for out in range(2, 50, 2)]


def hood_in_motion(solids: Solids) -> Iterator[tuple[bool, str]]:
    # Turned so that the hood's face is level, with y running up it.
    level = {name: shape.rotate((-TILT, 0, 0)) for name, shape in solids.items()}
    hood, modules, bars = level["hood"], level["modules"], level["bars"]
    # The glass lies on the hood, so a hair's lift keeps rounding from counting as overlap.
    around = [
        modules.translate((x * SLIDE, y * SLIDE, -0.01)) for x, y in product((-1, 1), repeat=2)
    ]
    for action, path, obstacle in (
        ("each module goes into the hood with its wires on", tipped_in(modules), hood),
        (f"each module can slide {SLIDE} mm each way", around, hood + bars),
        ("a screwdriver reaches the bars", [level["screwdriver"]], hood + modules),
        ("the hood's tongue slides into the front", slid(hood, 10), level["front"]),
    ):
        yield all((step ^ obstacle).volume() <= CRUMB for step in path), action
    lifted = solids["hood"].translate((0, 0, 1))
    yield (lifted ^ solids["front"]).volume() > CRUMB, "the hood's chin cannot lift"


def load(build: Build, made: Solids, options: list[str]) -> Solids:
    """`made` keeps each solid by its file's name, so that a shared one is made once."""
    names = [*build.printed, *BOUGHT, *KEPT_FREE]
    names += [*IN_HOOD, "screwdriver"] if build.hooded else []
    for name in names:
        if (stem := build.stem(name)) not in made:
            path = SCRATCH / f"solids/{stem}.stl"
            made[stem] = solid(openscad.mesh("solids.scad", name, path, *build.setting, *options))
            if made[stem].is_empty():
                sys.exit(f"case: not a closed solid, so it cannot be checked: {stem}")
    return {name: made[build.stem(name)] for name in names}


def main(options: list[str]) -> None:
    made: Solids = {}
    results = []
    for build in BUILDS:
        solids = load(build, made, options)
        found = [*at_rest(build, solids), *in_motion(solids)]
        found += hood_in_motion(solids) if build.hooded else []
        results += [(passed, f"{build.inches}-inch: {finding}") for passed, finding in found]
    if faults := [finding for passed, finding in results if not passed]:
        sys.exit("case: these checks failed:\n  " + "\n  ".join(faults))
    if not options:
        write({"case/fit.txt": "".join(f"ok  {finding}\n" for _, finding in results)})
    print("case: nothing collides")


if __name__ == "__main__":
    main(sys.argv[1:])
