"""Table tools: dice, the first player, changing several counters, and the turn timer."""

from tallybox_engine.ask import Dials, Pick
from tallybox_engine.table import Table

from ...screens import Back
from ...screens.menus.countdown import Countdown
from ...screens.questions.dials import screen_for
from ..asking import Dialogue
from ..menus import follow, menu_of
from ..moving import move

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from tallybox_engine.ask import Ask
    from tallybox_engine.words import Phrase

    from ...app import App
    from ...screens.reader import Reader
    from ..menus import Row

    Throw = Callable[[str, Ask], list[Phrase]]  # makes that move, and returns its notes

_TIMES = (0, 15, 30, 45, 60, 90, 120, 180, 300, 600)
_TIMED = 2 * 15  # other games that keep their timers, each as its id and its seconds
_DICE_IN_TITLE = 13  # characters, as in 6 + 6 + 6 + 6


async def tools_at_home(app: "App") -> None:
    from tallybox_engine.common_moves.tools import first, roll

    def throw(name: str, ask: "Ask") -> "list[Phrase]":
        table = Table()
        (roll if name == "roll" else first)(None, table, ask)
        return table.notes

    try:
        await _tools(app, throw, in_game=False)
    finally:
        app.timer.set(0)


async def tools_in_game(app: "App") -> None:
    await _tools(app, app.running.play, in_game=True)


async def _tools(app: "App", throw: "Throw", in_game: bool) -> None:
    rows: list[Row] = [
        ("move.roll", True, lambda: _chance(app, throw, "roll")),
        ("move.several", in_game, lambda: move(app, "several")),
        ("move.spare", in_game, lambda: move(app, "spare")),
        ("move.first", True, lambda: _chance(app, throw, "first")),
        ("timer", True, lambda: _timer(app, in_game)),
    ]
    await follow(menu_of("menu.tools", rows))


async def _chance(app: "App", throw: "Throw", name: str) -> None:
    dialogue = Dialogue(app)
    while True:
        notes = await dialogue.run(lambda ask: throw(name, ask))
        note: Any = notes[0]
        chosen, throws = dialogue.answers[: -note[1] if note[0] == "rolled-pool" else -1], 1
        try:
            while await _outcome(name, notes[0], throws) == "roll-again":
                notes = await Dialogue(app, given=chosen).run(lambda ask: throw(name, ask))
                throws += 1
            return
        except Back:
            dialogue.back()


def _outcome(name: str, note: "Any", throws: int) -> "Reader":
    """The title counts the throws, or one that repeats the last would look like a lost press."""
    from ...screens.reader import Reader

    title: Phrase = "coin" if note[0] == "tossed" else "move." + name
    lines, total = [note], ()
    if note[0] == "rolled":
        title, lines, total = ("die", note[1]), [], note[2:3]
    elif note[0] == "rolled-pool":
        title, lines, total = ("pool", note[1], note[2]), [note[4]], note[3:4]
        if len(note[4][1]) <= _DICE_IN_TITLE:  # which leaves the sum the whole screen
            title, lines = ("became", title, note[4]), []
    if throws > 1:
        title = ("nth-throw", "first-player" if name == "first" else title, throws)
    return Reader(title, lines, ("ok", "roll-again"), total)


async def _timer(app: "App", in_game: bool) -> None:
    """In a game it stays on for that game and its rematches. At home it runs while it is shown."""
    settings, timer = app.settings, app.timer
    length = Pick("turn-length", _TIMES, timer.seconds or settings["timer"] or 60, _length)
    timer.set((await screen_for(Dials("timer", [length], None)))[0])
    settings["timer"] = timer.seconds or settings["timer"]
    if in_game:
        settings["timed"] = [app.running.id, timer.seconds] + (settings["timed"] or [])[:_TIMED]
    try:
        while timer.seconds:
            await Countdown(timer)
            timer.restart()
    except Back:
        pass


def _length(seconds: int) -> "Phrase":
    return ("seconds", seconds) if seconds else "timer-off"
