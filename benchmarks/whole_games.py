"""Made-up games of real length, played on the engine alone.

A game runs until it is decided, or for 200 moves. There is a move every 20 seconds: three in ten
change a counter, and the others come from the game's menu, where the second item is half as likely
as the first, and so on. One move in 25 is undone.
"""

import random
from collections.abc import Callable
from typing import Any

from tallybox_engine import games
from tallybox_engine.ask import Ask, Choice, Dial, Dials, Refused, Unanswered
from tallybox_engine.cpython.memory_log import MemoryLog
from tallybox_engine.log.session import Session, set_up
from tallybox_engine.moves import areas_of

MOST_MOVES = 200


def whole_game(id: str, seed: int) -> bytes:
    game, rng, log = games.load(id), random.Random(seed), MemoryLog()
    assert game
    table, ask = answered(lambda ask: set_up(game, ask), _usual)
    header = {"id": f"{seed:012x}", "number": seed, "device": "0" * 12, "setup": ask.answers}
    moves = 0
    session = log.start(game, table, header, lambda: (373547201, 300 + 20 * moves))
    while moves < MOST_MOVES and not game.decided(session.table):
        try:
            _move(session, rng)
        except Refused:
            continue
        moves += 1
        if rng.random() < 0.04:
            session.undo()
    return log.data


def answered(
    attempt: Callable[[Ask], Any], answer: Callable[[Any], list[Any]], *given: Any
) -> tuple[Any, Ask]:
    """Run a move or a setup as the device does, again after each answer."""
    answers = list(given)
    while True:
        ask = Ask(answers)
        try:
            return attempt(ask), ask
        except Unanswered as stop:
            answers = answers + answer(stop.args[0])


def _move(session: Session, rng: random.Random) -> None:
    areas = areas_of(session.game, session.table)
    free = [one for area in areas for one in area.counters if not one.fixed]
    if free and rng.random() < 0.3:
        one = rng.choice(free)
        session.play("set", Ask([one.piece.id, one.field, one.value + rng.choice((-2, -1, 1))]))
        return
    names = [name for name in session.game.offered(session.table) if name != "count"]  # it ends
    name = rng.choices(names, [0.5**at for at in range(len(names))])[0]
    answered(lambda ask: session.play(name, ask), lambda question: _varied(question, rng))


def _usual(question: object) -> list[Any]:
    """What A gives, but Berserk counts its creatures, which makes the longest log."""
    if isinstance(question, Dials):
        return [dial.start for dial in question.dials]
    if not isinstance(question, Choice):
        return [1]
    return ["creatures-too" if "creatures-too" in question.values else question.values[question.at]]


def _varied(question: Any, rng: random.Random) -> list[Any]:
    def turned(dial: Dial) -> Any:
        if dial.values or not dial.start:  # keywords and options mostly stay as they are
            return dial.start
        return rng.randint(max(dial.low, dial.start - 2), min(dial.high, dial.start + 2))

    if isinstance(question, Dials):
        return [turned(dial) for dial in question.dials]
    if not isinstance(question, Choice):
        return [rng.randint(1, question.sides)]
    return [question.values[question.at] if question.lines else rng.choice(question.values)]
