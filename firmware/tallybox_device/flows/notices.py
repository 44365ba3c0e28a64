"""Telling the players something, and asking whether they mean it."""

from ..display.canvas import WIDTH
from ..screens import Back

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Awaitable

    from tallybox_engine.words import Phrase

    from ..app import App


async def mention(app: "App", reason: "Phrase") -> None:
    """In a banner where it fits, or else on a screen, from which B raises Back."""
    if app.canvas.small.width(app.canvas.words.say(reason)) <= WIDTH - 4:
        app.banner.show(reason)
    else:
        await _notice(reason)


async def explain(reason: "Phrase") -> None:
    await read(_notice(reason))


def _notice(reason: "Phrase") -> "Awaitable[object]":
    from ..screens.reader import Reader

    return Reader("notice", [reason], ("ok",))


async def read(screen: "Awaitable[object]") -> None:
    """Show something that A and B both close."""
    try:
        await screen
    except Back:
        pass


async def confirm(title: "Phrase", reason: "Phrase", yes: str) -> None:
    """Raises Back unless the players move to `yes` and accept it."""
    from ..screens.reader import Reader

    if await Reader(title, [reason], ("cancel", yes)) != yes:
        raise Back()
