"""From power-on, or after a failure: the running game, then the home screen, and so on."""

from tallybox_engine.loading import Unloading
from tallybox_engine.session import Unreadable

from .notices import explain
from .play import play
from .subflows import Subflow, flattened
from .titles import speak_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator
    from typing import Any

    from ..app import App
    from ..screens import Screen


def main(app: "App") -> "Generator[Screen, Any, None]":
    app.tidier.errands = None if app.failures else _preload(app)
    return flattened(_main(app))


def _preload(app: "App") -> "Iterator[bool]":
    from .on_demand.preloading import preload

    yield from preload(app)


async def _main(app: "App") -> None:
    opening, app.opening = app.opening, None
    if opening is not None:
        app.running.find()
    if opening:
        await _home(app, opening)
    elif app.failures == 1:
        app.banner.warn("recovered")
    elif app.failures:  # going on fails too, so it is not offered
        app.running.pause()
        app.banner.hide()
        await explain("crashed")
    while True:
        while app.running.journal and await _resume(app):
            pass
        app.running.leave()
        app.timer.set(0)
        await _home(app)


async def _resume(app: "App") -> bool:
    """True after a rematch has been set up. A new game too is read from its log, so that the
    memory of its setup is free by then."""
    if not app.board.roomy:
        app.running.leave()
        assert app.running.journal
        app.make_way_for(app.running.journal.name.split(".")[1])
        app.board.collect()  # so that the pieces, which stay, fill the gaps in the heap
    try:
        session = app.running.resume()
    except Unreadable as reason:
        app.running.pause()  # as it is, for the PC or a later release to read
        await explain(reason.args[0])
        return False
    if not app.board.roomy:
        app.settings.forget_titles()
        app.tidier.collect()
    speak_of(app, session)
    if session.damaged:
        app.banner.warn("move-lost")
    timed, seconds = app.settings["timed"] or ("", 0)
    app.timer.set(seconds if timed == app.running.id else 0)
    with Unloading():
        return bool(await Subflow(play(app)))


async def _home(app: "App", opening: str = "") -> None:
    with Unloading():
        from .on_demand.home import home

        await Subflow(home(app, opening))
