"""Runs any move or setup: shows each question it raises, and runs it again with the answer."""

from tallybox_engine.ask import Ask, Choice, Dials, Refused, Roll, Unanswered

from ..screens import Back
from ..screens.menus.menu import Menu
from ..screens.questions.dials import screen_for
from .notices import explain, mention
from .subflows import Subflow

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Awaitable, Callable, Sequence
    from typing import Any, TypeVar

    from ..app import App
    from ..screens import Screen

    T = TypeVar("T")


class Declined(Back):
    """A move has ended by itself with nothing changed, and has said why if there is a reason."""


class Dialogue:
    """The answers so far. `again` answers as before, but rolls are made anew."""

    ask: Ask  # of the latest attempt
    name = ""  # of a move in the running game. What is entered for it outlasts a power cut

    def __init__(
        self,
        app: "App",
        focus: int = 0,
        last: "dict[str, Any] | None" = None,
        given: "Sequence[Any]" = (),
        again: "Sequence[Any]" = (),
    ) -> None:
        self.answers = list(given)
        self._app, self._focus, self._last, self._again = app, focus, last, again
        self._marks: list[int] = []  # how many answers there were before each question shown
        self._dropped: list[Any] = []  # by Back, so that they need not be entered again

    def take_up(self, draft: "list[Any]") -> None:
        """Go on where a power cut left off."""
        _, self._focus, self.answers, marks, dropped, shown = draft
        self._marks, self._dropped = marks[:], shown + dropped[len(shown) :]

    def run(self, attempt: "Callable[[Ask], T]") -> "Awaitable[T]":
        """Raises Back from the first question, or Declined."""
        return Subflow(self._run(attempt))  # a game's rules may need most of the stack

    async def _run(self, attempt: "Callable[[Ask], T]") -> "T":
        while True:
            self.ask = Ask(self.answers, self._focus, self._last)
            try:
                return attempt(self.ask)
            except Unanswered as stop:
                await Subflow(self._answer(stop.args[0]))
            except Refused as refusal:
                await Subflow(self._refused(refusal.args))

    async def _answer(self, question: "Any") -> None:
        known = self._known(question)
        if known:
            return self._take(known)
        screen: Any = _screen(self._app, question, self._dropped)
        numbers = isinstance(question, Dials)
        if self.name and (numbers or self._marks):
            shown = screen.values if numbers else []
            screen.unsettled = [
                self.name,
                self._focus,
                self.answers,
                self._marks,
                self._dropped,
                shown,
            ]
        try:
            entered = _entered(question, await screen)
        except Back:
            self._app.running.hurry |= bool(self._app.running.noted)
            return self.back()
        self._app.running.hurry |= numbers and bool(self.name)
        self._marks.append(len(self.answers))
        # Another choice may lead to other questions.
        if not numbers and entered != self._dropped[:1]:
            self._dropped = []
        return self._take(entered)

    def back(self) -> None:
        """To the last question that was shown. Raises Back if there is none."""
        if not self._marks:
            raise Back()
        at = self._marks.pop()
        self.answers, self._dropped = self.answers[:at], self.answers[at:] + self._dropped

    def _take(self, answers: "Sequence[Any]") -> None:
        self.answers, self._dropped = self.answers + list(answers), self._dropped[len(answers) :]

    async def _refused(self, why: "Sequence[Any]") -> None:
        if why and self._marks:  # another answer may do
            await explain(why[0])
            self.back()
            return
        if why:
            await mention(self._app, why[0])
        raise Declined()

    def _known(self, question: "Any") -> "Sequence[Any]":
        """The answers, if the players need not be asked."""
        done = len(self.answers)
        if isinstance(question, Roll):
            return [self._app.board.roll(question.sides)]
        if len(self._again) > done:
            count = len(question.dials) if isinstance(question, Dials) else 1
            return self._again[done : done + count]
        if isinstance(question, Choice) and question.known:
            return [question.values[question.at]]
        return ()


def _screen(app: "App", question: "Any", dropped: "list[Any]") -> "Screen":
    if isinstance(question, Dials):
        return screen_for(question, dropped)
    values, at = question.values, question.at
    if dropped and dropped[0] in values:
        at = values.index(dropped[0])
    if question.lines:
        from ..screens.reader import Reader

        labels = [question.label(value) for value in values]
        report = Reader(question.title, question.lines, labels, question.score)
        report.at = at
        return report
    if question.margins:
        from ..screens.questions.sheet import Sheet

        return Sheet(question, at)
    if not question.alphabet:
        return Menu(question.title, values, question.label, at, question.columns)
    from ..screens.questions.directory import Directory

    directory = Directory(question.title, values, question.label, at)
    directory.sort_from(question.alphabet, app.canvas.words.say)
    return directory


def _entered(question: "Any", answer: "Any") -> "list[Any]":
    """A report answers with a button's label."""
    if isinstance(question, Dials):
        return list(answer)
    if question.lines:
        return [value for value in question.values if question.label(value) == answer][:1]
    return [answer]
