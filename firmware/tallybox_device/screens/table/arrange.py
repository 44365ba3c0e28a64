"""Chooses the table screen's layout."""

from tallybox_engine.game import Area
from tallybox_engine.words import commas

from .layout import Layout, marked, titled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tallybox_engine.words import Phrase


def arrange(layout: Layout, headline: "Phrase", facing: bool) -> None:
    shared = [one for area in layout.areas if area.shared for one in area.counters]
    layout.areas = areas = [area for area in layout.areas if not area.shared]
    if shared and not any(area.counters for area in areas):  # so each of those gets a place
        marks = [marked(area, area.title) for area in areas if area.mark]
        headline = headline or (commas(marks) if marks else "")
        layout.areas = areas = []
        for counter in shared:
            counter.main = not counter.words
            areas.append(Area(counter.piece, counter.label, [counter]))
        shared, facing = [], False
    if shared:
        from .edge_lines import shared_line

        shared_line(layout, shared)
    if any(area.card for area in areas):
        from .cards import in_cards

        in_cards(layout, headline)
        return
    if len(areas) > 4 or (len(areas) > 2 and not _fighters(areas)):
        from .grid import in_columns, line_up

        kinds = line_up(areas)
        if not in_columns(layout, kinds, headline):
            from .rows import in_rows

            in_rows(layout, kinds, headline)
        return
    if headline:
        from .edge_lines import top_line

        tight = shared or len(areas) > 2 or any(area.counters[2:] for area in areas)
        top_line(layout, headline, 11 if tight else 16).mains_only = len(areas) <= 2
    from .tiles import halves, quarters

    if len(areas) > 2:
        quarters(layout)
    else:
        halves(layout, facing)


def _fighters(areas: "list[Area]") -> bool:
    """Whether the areas' first counters go by names of their own."""
    firsts = [(area, area.counters[0]) for area in areas if area.counters]
    return any(one.label != firsts[0][1].label or titled(area, one) for area, one in firsts)
