"""The home screen."""

from tallybox_engine import games

from ...screens import Done
from ...screens.menu import Menu
from ..current import title_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tallybox_engine.words import Phrase

    from ...app import App


class Home(Menu):
    name = "home"

    def tick(self, now: int) -> int:
        if self.stale:
            raise Done("")
        return 0


async def choose(app: "App", last: str) -> str:
    journal, own = app.logs.journal, app.settings.own_games()
    items = list(games.IDS) + [slot for slot, _ in own]
    items += ["resolve", "tools", "earlier", "people", "settings"]
    likely = app.settings["game"] if app.settings["game"] in items else items[0]
    if not (app.settings["tested"] or app.settings["number"]):
        items.insert(0, "test")
    running = title_in(journal) if journal else ""
    if journal:
        items.insert(0, "continue")
        likely = "continue"
    if app.board.shut_down:
        items.append("shut-down")

    def label(item: str) -> "Phrase":
        if item == "continue":
            return ("home.continue", running)
        if item in games.IDS:
            return "game." + item
        return ("text", dict(own)[item]) if item in dict(own) else "home." + item

    home = Home("home.title", items, label, items.index(last if last in items else likely))
    charge = app.power.battery()
    home.corner = ("battery", charge) if charge >= 0 else ""
    chosen: str = await home
    return chosen
