"""Where the heap has room, what most games will soon need is got ready while the keys rest.

An import takes a Pico 15 to 35 ms, which would otherwise come between a press and its picture.
"""

# ruff: noqa: F401

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ...app import App


def preload(app: "App") -> "Iterator[bool]":
    """It stops after each step, so that a press waits for one at most."""
    app.canvas.small.keep_glyphs()
    yield True
    from . import starting

    yield True
    from ...screens.on_demand import large_dials

    yield True
    from ...screens.on_demand.table_layout import arrange

    yield True
    from ...screens.on_demand import tiles

    yield True
    from ...screens.on_demand import grid

    yield True
    from ...screens.on_demand import rows

    yield True
    from tallybox_engine.on_demand import resuming

    yield True
    from ...screens.on_demand import reader

    yield True
    from . import game_menu

    yield True
    from ...screens.on_demand import form

    yield True
    from . import result

    yield True
    app.logs.free = app.board.free_blocks()
