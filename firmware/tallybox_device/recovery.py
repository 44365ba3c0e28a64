"""After any exception: keep the moves, note the crash, and let the main flow start afresh."""

from tallybox_engine import __version__

from .screens import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .app import App

_HOPELESS = 3  # failures in a row: even the message fails
_SOON_MS = 10_000  # after power-on


def recover(app: "App", error: Exception) -> None:
    """Raises only if nothing else is left, which leaves the board at its prompt."""
    app.failures += 1
    if app.failures >= _HOPELESS:
        raise error
    try:
        _let_go(app)
        _note(app, error)
        if not (app.starved and isinstance(error, MemoryError)):
            app.starved |= isinstance(error, MemoryError)
            return
    except MemoryError:
        pass
    # Only a reset frees the names that have been loaded, and what they have broken up.
    if app.clock.now >= _SOON_MS:  # or resets might never end
        app.board.restart()


def _let_go(app: "App") -> None:
    """Of all but the running game's log."""
    app.screen, app.dirty = Screen(), 0
    app.running.leave()
    app.memory.flow_runs(0)  # which is none
    app.memory.make_room()
    app.speak()
    app.save()


def _note(app: "App", error: Exception) -> None:
    text = f"Tallybox {__version__}\n{app.board.traceback(error)[-2000:]}"
    if app.board.recorder:
        app.board.recorder.crash(text)
    try:
        app.settings.documents.write("crash", text)
    except OSError:  # the game's own moves have first call on a full flash
        pass
