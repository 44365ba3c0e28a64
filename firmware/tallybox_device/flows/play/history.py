"""Things to read in a game: its history and its reminder pages."""

from tallybox_engine.log import record

from ...screens import Back
from ...screens.menus.menu import Menu
from ...screens.reader import Reader
from ..notices import confirm, mention, read

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Awaitable, Callable
    from typing import Any

    from tallybox_engine.log.session import Session
    from tallybox_engine.words import Phrase

    from ...app import App

AT_ONCE = 12  # moves or games on a page
OLDER = -1


async def browse(
    first: "Any",
    page: "Callable[[Any], tuple[Menu, Any]]",
    look: "Callable[[Any], Awaitable[object]]",
) -> None:
    """A long list, a page at a time, until `look` returns True for an item.

    `page` makes the menu that starts at a place, and gives the place that its OLDER leads to.
    """
    places, returned = [first], False
    while True:
        menu, older = page(places[-1])
        if returned:
            menu.at = menu.count - 1
        try:
            while (item := await menu) != OLDER:
                if await look(item):
                    return
            places, returned = places + [older], False
        except Back:
            if len(places) == 1:
                raise
            places, returned = places[:-1], True


async def history(app: "App", session: "Session") -> None:
    """The moves in force and the asides, such as rolls, newest first. Each kind is a chain."""

    def page(heads: "list[int]") -> "tuple[Menu, list[int]]":
        lines: dict[int, Phrase] = {}
        heads = heads[:]
        while len(lines) < AT_ONCE and (move := session.move_at(at := max(heads))):
            lines[at] = move[record.NOTES][0]
            if at == heads[0]:
                heads[0] = move[record.BACK]
            else:
                heads[1] = move[record.CHANGES][2]  # what root.aside was before
        if at := max(heads):
            lines.update({OLDER: "older"} if session.move_at(at) else {0: "undo-damaged"})
        return Menu("menu.history", sorted(lines, reverse=True), lambda at: lines[at]), heads

    def look(at: int) -> "Awaitable[None]":
        notes = session.move_at(at)[record.NOTES] if at else ["undo-damaged"]
        return read(Reader("menu.history", notes))

    root = session.table.root
    if session.game.secret and not root.over:
        if session is not app.running.session:  # only the running game's log takes a record
            await mention(app, "history-later")
            raise Back()
        await confirm("menu.history", "history-secret", "look")
        from ..asking import Dialogue

        await Dialogue(app).run(lambda _: session.remark("saw-history"))
    if not (session.undo_at or root.aside):
        await mention(app, "no-history")
        raise Back()
    await browse([session.undo_at, root.aside], page, look)


async def reminders(app: "App", game: str) -> None:
    def entry(page: object) -> "list[str]":
        name = f"{app.settings['language']} {game} page {page}"
        return app.pack.read(name).decode().split("\n")

    titles = entry("titles")
    if not titles[0]:
        await mention(app, "no-pages")
        raise Back()
    menu = Menu("menu.rules", list(range(len(titles))), lambda at: ("text", titles[at]))
    while True:
        at = await menu
        await read(Reader(("text", titles[at]), [("text", line) for line in entry(at)]))
