"""Plays games on the engine alone, with given answers or random ones."""

from tallybox_engine import games, moves, record
from tallybox_engine.ask import Ask, Choice, Refused, Roll, Unanswered
from tallybox_engine.cpython.memory_log import MemoryLog
from tallybox_engine.session import Session, set_up

HEADER = {"id": "0123456789ab", "number": 1, "device": "d0d0d0d0d0d0"}


def clock():
    return 7, 0


def likely(question):
    """What pressing A gives."""
    if isinstance(question, Choice):
        return [question.values[question.at]]
    return [1] if isinstance(question, Roll) else [dial.start for dial in question.dials]


def at_random(rng):
    def turn(dial):
        if dial.values:
            return rng.choice(dial.values)
        if dial.blank and rng.random() < 0.3:
            return None
        return rng.randint(max(dial.low, dial.start - 4), min(dial.high, dial.start + 4))

    def answer(question):
        if isinstance(question, Choice):
            return [rng.choice(question.values)]
        if isinstance(question, Roll):
            return [rng.randint(1, question.sides)]
        return [turn(dial) for dial in question.dials]

    return answer


def answered(attempt, given=(), answer=likely, focus=0, first=()):
    """Run `attempt(ask)` as the device does. `given` answers the questions that a player would
    see, one value for each choice, roll or dial; `answer` does the rest."""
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


def start(id, *given, answer=likely, first=(), header=HEADER, clock=clock):
    game = games.load(id)
    table, ask = answered(lambda ask: set_up(game, ask), given, answer, first=first)
    return MemoryLog().start(game, table, dict(header, setup=ask.answers), clock)


def play(session, name, *given, answer=likely, focus=0):
    """Make a move and return its notes."""
    return answered(lambda ask: session.play(name, ask), given, answer, focus)[0]


def set_counter(session, piece, field, value):
    return session.play("set", Ask([piece.id, field, value]))


def resumed(session):
    return Session.resume(MemoryLog(session.log.data), games.load, clock)


def moves_made(session):
    """Every move in the log, as a game's stats.figures takes them."""
    bodies = [body for _, (kind, body) in record.scan(session.log) if kind == record.MOVE]
    return [(body[record.NAME], body[record.NOTES], body[record.CHANGES]) for body in bodies]


def counters(session):
    areas = moves.areas_of(session.game, session.table)
    return [counter for area in areas for counter in area.counters]


def random_step(session, rng, answer=None):
    """One random move or counter change. Returns its notes, or None if it was refused."""
    free = [one for one in counters(session) if not one.fixed]
    names = list(session.game.offered(session.table)) * 4 + ["several", "spare", "roll", "first"]
    try:
        if free and rng.random() < 0.3:
            one = rng.choice(free)
            return set_counter(session, one.piece, one.field, one.value + rng.randint(-4, 3))
        focus = rng.choice(free).piece.id if free else 0
        return play(session, rng.choice(names), answer=answer or at_random(rng), focus=focus)
    except Refused:
        return None
