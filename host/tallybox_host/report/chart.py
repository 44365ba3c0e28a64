"""Charts of a game's counters over its moves, drawn by pygal and coloured by the page."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count
from xml.etree.ElementTree import Element

import pygal  # type: ignore[import-untyped]
from markupsafe import Markup
from pygal.style import Style  # type: ignore[import-untyped]

from tallybox_engine import moves
from tallybox_engine.game import Area, Counter
from tallybox_engine.games.stats import stats_of

from ..archive.playback import Playback, whole_number
from .narration import Narrator, game_word

MOST_CHARTS, MOST_LINES, MOST_POINTS = 3, 8, 200
WIDTH, HEIGHT = 440, 230


@dataclass
class Line:
    area: Area
    counter: Counter  # as it first stood
    values: dict[int, int] = field(default_factory=dict)  # by the number of moves made


@dataclass
class Chart:
    title: str
    names: list[str]
    svg: Markup  # it holds no text but numbers
    marked: bool  # with the combats


def charts(narrator: Narrator, playback: Playback) -> list[Chart]:
    """One for each kind of counter that moved, since coins and health differ in scale."""
    if playback.secret:
        return []
    stats, made = stats_of(playback.game), playback.moves
    combats = [n for n, move in enumerate(made, 1) if move.name in stats.combats]
    found: list[Chart] = []
    for lines in list(_kinds(narrator, playback))[:MOST_CHARTS]:
        marks = [] if found else combats
        found.append(Chart(*_legend(narrator, lines), _draw(lines, marks, len(made)), bool(marks)))
    return found


def _follow(playback: Playback) -> list[Line]:
    lines: dict[tuple[int, str, str], Line] = {}
    for made, table in enumerate(playback.tables()):
        try:
            areas = moves.areas_of(playback.rules, table) if playback.rules else []
        except Exception:  # a damaged log may lack a piece that the game counts on
            continue
        for area in areas:
            for counter in area.counters:
                key = (counter.piece.id, counter.field, str(counter.label) * counter.fixed)
                if not counter.words:
                    line = lines.setdefault(key, Line(area, counter))
                    line.values[made] = whole_number(counter.value)
    # One that shows only now and then would be drawn across the moves in which it had no value.
    return [
        line for line in lines.values() if len(line.values) > max(line.values) - min(line.values)
    ]


def _kinds(narrator: Narrator, playback: Playback) -> Iterator[list[Line]]:
    """The lines of each chart, that of the main counters first."""
    kinds: dict[str, list[Line]] = {}
    for line in sorted(_follow(playback), key=lambda line: not line.counter.main):
        name = line.counter.field
        kind = narrator.say(line.counter.label) if name in ("id", "value") else name
        kinds.setdefault(kind, []).append(line)
    for lines in kinds.values():
        if lines[0].counter.main:  # pieces that come and go would crowd the players out
            lines = [line for line in lines if line.counter.main or 0 in line.values]
        if any(len(set(line.values.values())) > 1 for line in lines):
            yield lines[:MOST_LINES]


def _legend(narrator: Narrator, lines: list[Line]) -> tuple[str, list[str]]:
    """A label that all the lines share is the title. Otherwise each goes by its full name."""
    first = lines[0].counter
    filled_in = isinstance(first.label, tuple) and first.label[0] != "text"  # as in "of 3 coins"
    if not filled_in and all(line.counter.label == first.label for line in lines):
        return narrator.say(first.label), [narrator.say(line.area.title) for line in lines]
    title = game_word(narrator.entry.game, narrator.language, first.field) if first.main else ""
    return title, [narrator.say(line.counter.name or line.counter.label) for line in lines]


def _draw(lines: list[Line], combats: list[int], length: int) -> Markup:
    values = [value for line in lines for value in line.values.values()]
    levels = _ticks(min(0, *values), max(values), 5)
    floor = levels[0] - (levels[-1] - levels[0]) * 0.07 * bool(combats)
    chart = pygal.XY(
        width=WIDTH,
        height=HEIGHT,
        margin=6,
        js=[],
        css=[],
        style=Style(label_font_size=14, major_label_font_size=14, colors=["black"] * 10),
        show_legend=False,
        disable_xml_declaration=True,
        truncate_label=-1,
        range=(floor, levels[-1]),
        xrange=(0, length),
        x_labels=[_label(tick) for tick in _ticks(0, length, 8) if tick <= length],
        y_labels=[_label(tick) for tick in levels],
    )
    stride = math.ceil(length / MOST_POINTS)
    for line in lines:
        chart.add("", _corners(line.values, stride), show_dots=False)
    if combats:
        marks = sorted({min(length, -(-made // stride) * stride) for made in combats})
        chart.add("", [(made, floor) for made in marks], stroke=False, dots_size=3)
    chart.add_xml_filter(_bare)
    return Markup(chart.render(is_unicode=True))


def _label(value: int) -> dict[str, object]:
    return {"value": value, "label": str(value)}


def _ticks(low: int, high: int, most: int) -> list[int]:
    """Round whole numbers that span the range. pygal's own would count half moves."""
    steps = (first * 10**power for power in count() for first in (1, 2, 5))
    step = next(step for step in steps if step * most >= high - low)
    return list(range(low // step * step, high + step, step))


def _corners(values: dict[int, int], stride: int) -> list[tuple[int, int]]:
    """The points where the line bends."""
    points = list(values.items())
    points = points[:-1:stride] + points[-1:]
    return [
        point
        for at, point in enumerate(points)
        if not 0 < at < len(points) - 1 or not points[at - 1][1] == point[1] == points[at + 1][1]
    ]


def _bare(svg: Element) -> Element:
    """Drop what only pygal's own script would use, since the page runs none."""
    for parent in svg.iter():
        for child in list(parent):
            unused = child.tag in ("defs", "desc", "title") or not isinstance(child.tag, str)
            if unused or "tooltip-overlay" in child.get("class", ""):
                parent.remove(child)
    del svg.attrib["id"]
    return svg
