"""Runs any move or setup: shows each question it raises, and runs it again with the answer."""

from tallybox_engine.ask import Ask, Choice, Dials, Refused, Roll, Unanswered
from tallybox_engine.loading import borrow

from ..display.canvas import WIDTH
from ..screens import Back
from ..screens.dials import screen_for
from ..screens.menu import Menu
from ..screens.reader import Reader

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any, TypeVar

    from tallybox_engine.words import Phrase

    from ..app import App

    T = TypeVar("T")


async def answered(
    app: "App",
    attempt: "Callable[[Ask], T]",
    focus: int = 0,
    last: "dict[str, Any] | None" = None,
    given: "Sequence[Any]" = (),
    again: "Sequence[Any]" = (),
) -> "tuple[T, Ask]":
    """Raises Back if the players give up. `again` answers as before, but rolls are made anew.

    A question may also be a coroutine function, which runs as a step that gives no answer.
    """
    answers = list(given)
    marks: list[int] = []  # how many answers there were before each question shown
    dropped: list[Any] = []
    while True:
        ask = Ask(answers, focus, last)
        try:
            return attempt(ask), ask
        except Unanswered as stop:
            question = stop.args[0]
        except Refused as refusal:
            if refusal.args:
                await explain(app, refusal.args[0], brief=not marks)
            if not (marks and refusal.args):
                raise Back(True)
            question = None
        try:
            if not question:
                raise Back()
            if isinstance(question, Roll):
                answers.append(app.board.roll(question.sides))
            elif len(again) > len(answers):
                count = len(question.dials) if isinstance(question, Dials) else 1
                answers += again[len(answers) : len(answers) + count]
            elif isinstance(question, Choice) and question.known:
                answers.append(question.values[question.at])
            else:
                got = await _prompt(app, question, dropped)
                marks.append(len(answers))
                answers, dropped = answers + got, []
        except Back:
            if not marks:
                raise
            at = marks.pop()
            answers, dropped = answers[:at], answers[at:]


async def explain(app: "App", reason: "Phrase", brief: bool = True) -> None:
    """Say why not: in a banner where that fits, or else on a screen that waits."""
    if brief and app.canvas.small.width(app.canvas.words.say(reason)) <= WIDTH - 4:
        app.announce(reason)
        return
    try:
        await Reader("notice", [reason], ("ok",))
    except Back:
        pass


async def confirm(title: "Phrase", reason: "Phrase", yes: str) -> None:
    """Raises Back unless the players move to `yes` and accept it."""
    if await Reader(title, [reason], ("cancel", yes)) != yes:
        raise Back()


async def _prompt(app: "App", question: "Any", dropped: "list[Any]") -> "list[Any]":
    if isinstance(question, Dials):
        return list(await screen_for(question, dropped))
    if not isinstance(question, Choice):
        await question()
        return []
    values, at = question.values, question.at
    if question.lines:
        return [await Reader(question.title, question.lines, values, question.score)]
    if dropped and dropped[0] in values:
        at = values.index(dropped[0])
    if not question.alphabet:
        return [await Menu(question.title, values, question.label, at, question.columns)]
    kind = borrow("tallybox_device.screens.on_demand.directory").Directory
    directory = kind(question.title, values, question.label, at)
    directory.sort_from(question.alphabet, app.canvas.words.say)
    return [await directory]
