"""How a move asks the players for what it needs.

A question without an answer raises Unanswered. The caller gets the answer and runs the move again
from its start, so a move reads straight through and Back only has to drop an answer.
"""

from .table import Refused as Refused

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any, TypeVar

    from .table import Piece
    from .words import Phrase

    P = TypeVar("P", bound=Piece)
    V = TypeVar("V", int, str)


class Unanswered(Exception):
    """Its argument is the Choice, Dials or Roll that comes next."""


class Choice:
    """A list, a grid, or a report: some lines to read, with the values as buttons under them."""

    alphabet = 0  # in a long list, where the part in alphabetical order starts
    columns = 1
    lines: "Sequence[Phrase]" = ()
    margins: "Sequence[Sequence[Phrase]]" = ()  # of a sheet: its columns' titles, and its rows'
    score: "Sequence[int]" = ()  # two strengths, drawn large above a report's lines

    def __init__(
        self, title: "Phrase", values: "Sequence[Any]", label: "Callable[[Any], Phrase]", at: int
    ) -> None:
        self.title, self.values, self.label = title, values, label
        self.at = at  # the likely answer
        self.known = len(values) == 1  # so there is no need to show the question


class Dial:
    """A number to enter. With `blank`, one step below `low` stands for that word, as None."""

    low = high = bonus = 0
    step = 1  # what one press adds
    typed = False  # on a keypad from the start, if it is alone
    blank = ""
    values: "Sequence[Any]" = ()  # a Pick's, with their names
    name: "Callable[[Any], Phrase]"

    def __init__(
        self, label: "Phrase", low: int, high: int, start: int, blank: str = "", bonus: int = 0
    ) -> None:
        self.label, self.low, self.high, self.start = label, low, high, start
        if blank or bonus:  # a form has many dials, and each field takes heap
            self.blank, self.bonus = blank, bonus

    def allows(self, value: object) -> bool:
        if value is None:
            return bool(self.blank)
        return isinstance(value, int) and self.low <= value <= self.high


class Pick(Dial):
    """A dial that turns through `values`, each shown by its `name`."""

    def __init__(
        self,
        label: "Phrase",
        values: "Sequence[Any]",
        start: "Any",
        name: "Callable[[Any], Phrase]" = lambda value: value,
    ) -> None:
        self.label, self.values, self.start, self.name = label, values, start, name

    def allows(self, value: object) -> bool:
        return value in self.values


def flag(label: "Phrase", start: bool = False) -> Pick:
    return Pick(label, (False, True), start, lambda on: "yes" if on else "no")


class Dials:
    """Several fields on one screen, and up to two lines that show what they would do."""

    def __init__(
        self, title: "Phrase", dials: "list[Dial]", preview: "Callable[..., list[Phrase]] | None"
    ) -> None:
        self.title, self.dials, self.preview = title, dials, preview


class Roll:
    def __init__(self, sides: int) -> None:
        self.sides = sides


class Ask:
    rehearsal = False  # of a setup: only its answers and seats are kept, so it may skip the rest

    def __init__(
        self, answers: "Sequence[Any]" = (), focus: int = 0, last: "dict[str, Any] | None" = None
    ) -> None:
        self.answers = answers
        self.focus = focus  # the piece under the cursor
        self.last = last or {}  # what the previous setup kept
        self.kept: dict[str, Any] = {}  # what this setup, or this move, keeps for the next setup
        self.recalled: dict[str, Any] = {}  # what a setup took from `last` without asking
        self.then = ""  # the move that opens once this one is made
        self.aside = False  # if this move changes nothing, it is only logged: undo passes over it
        self._taken = 0

    def given(self) -> "Any":
        """The next answer, for a move whose caller supplies them all."""
        self._taken += 1
        return self.answers[self._taken - 1]

    def recall(self, key: str) -> "Any":
        """What an earlier game kept or carried, or None. The header holds it with the answers."""
        if self.last.get(key):
            self.recalled[key] = self.last[key]
        return self.recalled.get(key)

    def choice(
        self,
        title: "Phrase",
        values: "Sequence[V]",
        label: "Callable[[V], Phrase]" = lambda value: value,
        likely: "V | None" = None,
        keep: str = "",
        alphabet: int = 0,
        known: bool = False,
        columns: int = 1,
        margins: "Sequence[Sequence[Phrase]]" = (),
    ) -> "V":
        """One of `values`. With `keep`, the answer is the likely one in the next setup."""
        if self._taken == len(self.answers):
            likely = self.last.get(keep, likely)
            at = values.index(likely) if likely in values else 0
            question = Choice(title, values, label, at)
            question.alphabet, question.columns, question.margins = alphabet, columns, margins
            question.known |= known and likely in values
            raise Unanswered(question)
        value: V = self._accept(lambda value: value in values, keep)
        return value

    def piece(
        self,
        title: "Phrase",
        pieces: "list[P]",
        label: "Callable[[P], Phrase]",
        likely: int = 0,
        pointed: bool = False,
        columns: int = 1,
    ) -> "P":
        """One of `pieces`. With `pointed`, the cursor on one of them is answer enough."""
        if not pieces:
            raise Refused("nobody-fits")
        by_id = {piece.id: piece for piece in pieces}
        ids = [piece.id for piece in pieces]
        likely = likely or self.focus
        id = self.choice(
            title, ids, lambda id: label(by_id[id]), likely, known=pointed, columns=columns
        )
        return by_id[id]

    def report(
        self,
        title: "Phrase",
        lines: "Sequence[Phrase]",
        options: "Sequence[str]" = ("apply",),
        score: "Sequence[int]" = (),
    ) -> str:
        """Show a result and its reason before it is applied. The first option is the likely one.

        "ok" reads as "apply", since the move is not made yet. A mere reminder has "noted".
        """
        if self._taken == len(self.answers):
            question = Choice(title, options, lambda one: "apply" if one == "ok" else one, 0)
            question.lines, question.score, question.known = lines or [""], score, False
            raise Unanswered(question)
        option: str = self._accept(lambda option: option in options)
        return option

    def anyway(self, reason: "Phrase") -> None:
        """Our bookkeeping is against this move, but the table is the truth."""
        if self.report("are-you-sure", [reason], ("anyway", "cancel")) == "cancel":
            raise Refused()

    def dials(
        self,
        title: "Phrase",
        dials: "list[Dial]",
        preview: "Callable[..., list[Phrase]] | None" = None,
        keep: str = "",
    ) -> "list[Any]":
        if self._taken == len(self.answers):
            raise Unanswered(Dials(title, dials, preview))
        return [self._accept(dial.allows, keep) for dial in dials]

    def number(
        self,
        title: "Phrase",
        low: int,
        high: int,
        start: int,
        preview: "Callable[[int], list[Phrase]] | None" = None,
        keep: str = "",
        step: int = 1,
        label: "Phrase" = "",
    ) -> int:
        dial = Dial(label, low, high, max(low, min(high, self.last.get(keep, start))))
        dial.step = step
        value: int = self.dials(title, [dial], preview, keep)[0]
        return value

    def roll(self, sides: int) -> int:
        if self._taken == len(self.answers):
            raise Unanswered(Roll(sides))
        value: int = self._accept(lambda value: 1 <= value <= sides)
        return value

    def _accept(self, allowed: "Callable[[Any], bool]", keep: str = "") -> "Any":
        value = self.given()
        if not allowed(value):
            raise Refused("not-allowed")
        if keep:
            self.kept[keep] = value
        return value
