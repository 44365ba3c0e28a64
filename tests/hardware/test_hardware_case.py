"""Reads the case's STL files as they are committed."""

import struct
from collections import Counter
from math import dist

import pytest

from hardware.kit import HARDWARE, dimensions
from hardware.kit.builds import BUILDS, PRINTS

FRONTS = [build.stem("front") for build in BUILDS]

Vertex = tuple[float, ...]


def triangles(part: str) -> list[tuple[Vertex, Vertex, Vertex]]:
    data = (HARDWARE / f"case/stl/{part}.stl").read_bytes()
    return [(f[3:6], f[6:9], f[9:12]) for f in struct.iter_unpack("<12fH", data[84:])]


@pytest.mark.parametrize("part", PRINTS)
def test_it_is_watertight_and_lies_on_the_bed(part: str) -> None:
    mesh = triangles(part)
    edges = Counter(edge for a, b, c in mesh for edge in ((a, b), (b, c), (c, a)))
    assert all(count == 1 == edges[end, start] for (start, end), count in edges.items())
    assert min(vertex[2] for triangle in mesh for vertex in triangle) == pytest.approx(0, abs=1e-4)


def middle_of_opening(part: str, near: tuple[float, float], reach: float) -> tuple[float, ...]:
    """The middle of everything within reach of a point, seen from above."""
    points = {v[:2] for t in triangles(part) for v in t if dist(v[:2], near) < reach}
    assert len(points) >= 16, f"the {part} has no opening at {near}"
    return tuple((min(axis) + max(axis)) / 2 for axis in zip(*points, strict=True))


@pytest.mark.parametrize("hole", dimensions.HOLES_AT)
def test_both_halves_have_a_hole_for_each_screw(hole: tuple[float, float]) -> None:
    # The front is printed face down, so its y runs as the board's does. The back's is reversed.
    places = dict.fromkeys(FRONTS, hole) | {"back": (hole[0], dimensions.BOARD_SIZE[1] - hole[1])}
    for part, at in places.items():
        assert middle_of_opening(part, at, 2) == pytest.approx(at, abs=0.02)


@pytest.mark.parametrize("key", dimensions.BUTTONS_AT)
def test_the_front_has_an_opening_over_each_button(key: str) -> None:
    at = dimensions.BUTTONS_AT[key]
    for front in FRONTS:
        assert middle_of_opening(front, at, 5.5) == pytest.approx(at, abs=0.02)
