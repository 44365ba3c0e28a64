"""Plays a game on the engine alone, with given answers or random ones."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any, TypeVar

from tallybox_engine import moves
from tallybox_engine.ask import Ask, Choice, Dial, Dials, Roll, Unanswered
from tallybox_engine.game import Counter
from tallybox_engine.log.session import Session

T = TypeVar("T")
Question = Choice | Dials | Roll
Answer = Callable[[Question], list[Any]]


def likely(question: Question) -> list[Any]:
    """What pressing A gives."""
    if isinstance(question, Choice):
        return [question.values[question.at]]
    return [1] if isinstance(question, Roll) else [dial.start for dial in question.dials]


def at_random(rng: Random) -> Answer:
    def turn(dial: Dial) -> Any:
        if dial.values:
            return rng.choice(dial.values)
        if dial.blank and rng.random() < 0.3:
            return None
        start = dial.low if dial.start is None else dial.start
        return rng.randint(max(dial.low, start - 4), min(dial.high, start + 4))

    def answer(question: Question) -> list[Any]:
        if isinstance(question, Choice):
            return [rng.choice(question.values)]
        if isinstance(question, Roll):
            return [rng.randint(1, question.sides)]
        return [turn(dial) for dial in question.dials]

    return answer


def answered(
    attempt: Callable[[Ask], T],
    given: Sequence[Any] = (),
    answer: Answer = likely,
    focus: int = 0,
    first: Sequence[Any] = (),
) -> tuple[T, Ask]:
    """Run `attempt` as the device does. `given` answers the questions that a player would see,
    one value for each choice, roll or dial; `answer` does the rest."""
    given, answers = list(given), list(first)
    while True:
        ask = Ask(answers, focus)
        try:
            result = attempt(ask)
        except Unanswered as stop:
            question = stop.args[0]
            count = len(getattr(question, "dials", [0]))
            if getattr(question, "known", False):
                answers = answers + likely(question)
            elif given:
                answers, given = answers + given[:count], given[count:]
            else:
                answers = answers + answer(question)
        else:
            assert not given, f"nobody asked for {given}"
            return result, ask


def play(
    session: Session, name: str, *given: Any, answer: Answer = likely, focus: int = 0
) -> list[Any]:
    """Make a move and return its notes."""
    return answered(lambda ask: session.play(name, ask), given, answer, focus)[0]


def counters(session: Session) -> list[Counter]:
    areas = moves.areas_of(session.game, session.table)
    return [counter for area in areas for counter in area.counters]


def random_move(session: Session, rng: Random, answer: Answer) -> list[Any]:
    """One move or change of a counter. Returns its notes, unless it is refused."""
    free = [one for one in counters(session) if not one.fixed]
    names = list(session.game.offered(session.table)) * 4 + list(moves.TOOLS)
    if free and rng.random() < 0.3:
        one = rng.choice(free)
        return session.play("set", Ask([one.piece.id, one.field, one.value + rng.randint(-4, 3)]))
    focus = rng.choice(free).piece.id if free else 0
    return play(session, rng.choice(names), answer=answer, focus=focus)


def spoken(question: Question, answers: Sequence[Any]) -> list[Any]:
    """Every phrase on a question's screen."""
    if isinstance(question, Choice):
        margins = [title for titles in question.margins for title in titles]
        return [question.title, *question.lines, *margins, *map(question.label, question.values)]
    if isinstance(question, Roll):
        return []
    phrases = [question.title, *(question.preview(*answers) if question.preview else [])]
    for dial in question.dials:
        phrases += [dial.label, dial.blank, *(dial.name(value) for value in dial.values)]
    return phrases


def on_the_table(session: Session) -> list[Any]:
    """Every phrase on the table screen and in the list of moves."""
    game, table = session.game, session.table
    phrases = [game.headline(table), *(game.label(table, name) for name in game.offered(table))]
    for area in moves.areas_of(game, table):
        phrases.append(area.title)
        for counter in area.counters:
            phrases += [counter.label, counter.name, *counter.words]
    return phrases
