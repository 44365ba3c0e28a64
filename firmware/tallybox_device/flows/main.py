"""From power-on, or after a failure: the running game, then the home screen, and so on."""

from tallybox_engine.log.session import Unreadable

from ..storage.logs import NOW
from .notices import explain, read
from .subflows import Flows, Subflow
from .titles import speak_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App


def main(app: "App") -> Flows:
    return Flows(_main(app), app.memory)


async def _main(app: "App") -> None:
    if not app.failures:
        await Subflow(_power_on(app))
    elif app.failures == 1:
        app.banner.warn("recovered")
    else:  # going on fails too, so it is not offered
        app.running.pause()
        app.banner.hide()
        await explain("crashed")
    while True:
        while app.running.journal and await Subflow(_resume(app)) and await Subflow(_play(app)):
            await read(Subflow(_rematch(app)))  # if the players give up, the old game is read anew
        app.running.leave()
        app.timer.set(0)
        await Subflow(_home(app))


async def _power_on(app: "App") -> None:
    app.running.find()
    # The last game's number is missing from the settings after a cut, or if they were damaged.
    for log in app.logs.stored((NOW,)) if app.settings["number"] else app.logs.stored():
        app.settings["number"] = max(app.settings["number"] or 0, log.number)


async def _resume(app: "App") -> bool:
    """False if the running game cannot be read. A new game too is read from its log."""
    try:
        session = app.running.resume()
    except Unreadable as reason:
        app.running.pause()  # as it is, for the PC or a later release to read
        await explain(reason.args[0])
        return False
    speak_of(app, session)
    if session.damaged:
        app.banner.warn("move-lost")
    timed = (app.settings["timed"] or []) + [app.running.id, 0]  # games, each with its seconds
    app.timer.set(timed[timed.index(app.running.id) + 1])
    return True


async def _play(app: "App") -> bool:
    from .play.at_table import play

    return await play(app)


async def _rematch(app: "App") -> None:
    from .setup.rematch import rematch

    await rematch(app)


async def _home(app: "App") -> None:
    from .home.home_menu import home

    await home(app)
