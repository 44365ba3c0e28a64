"""From power-on: the running game, then the home screen and whatever is chosen there."""

from tallybox_engine import games

from ..screens import Back
from ..storage.logs import NOW
from . import visit
from .asking import explain
from .current import resume
from .play import play

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App

_FROM_HOME = {  # each returns true if there is then a game to play
    "resolve": "tools.resolve",
    "tools": "tools.at_home",
    "earlier": "past.earlier",
    "people": "people.edit",
    "settings": "options.edit",
    "test": "options.self_test",
    "shut-down": "options.shut_down",
}


async def main(app: "App", crashed: bool = False) -> None:
    if crashed:  # and no resuming unasked, in case it is the game that fails
        await explain(app, "crashed", brief=False)
    else:
        for log in list(app.logs.stored((NOW,)))[-1:]:
            app.logs.journal = app.logs.open(log)
    item, playing = "", not crashed
    while True:
        # A new game is resumed too, from its header, so its setup's memory is free by then.
        while playing:
            item, session = "", await resume(app)
            playing = bool(session and await play(app, session))
            del session
        app.speak()
        app.timer = 0
        try:
            item = await visit("home.choose", app, item)
            if item in games.IDS or item.startswith(games.OWN):
                playing = await visit("starting.start", app, item)
            else:
                playing = await visit(_FROM_HOME[item], app) if item in _FROM_HOME else bool(item)
        except Back:
            pass
