"""Plays games on the engine alone, with given answers or random ones."""

from tallybox_engine import games
from tallybox_engine.ask import Ask, Refused
from tallybox_engine.cpython.memory_log import MemoryLog
from tallybox_engine.log import resuming
from tallybox_engine.log.session import set_up
from tallybox_engine.table import Seat
from tallybox_host.game_check.random_play import (
    answered,
    at_random,
    counters,
    likely,
    play,
    random_move,
)
from tallybox_host.game_check.trial import moves_made

__all__ = ["answered", "at_random", "counters", "likely", "moves_made", "play"]

HEADER = {"id": "0123456789ab", "number": 1, "device": "d0d0d0d0d0d0"}


def clock():
    return 7, 0


def start(id, *given, answer=likely, first=(), header=HEADER, clock=clock):
    game = games.load(id)
    table, ask = answered(lambda ask: set_up(game, ask), given, answer, first=first)
    return MemoryLog().start(game, table, dict(header, setup=ask.answers), clock)


def set_counter(session, piece, field, value):
    return session.play("set", Ask([piece.id, field, value]))


def resumed(session):
    return resuming.resume(MemoryLog(session.log.data), games.load, clock)


def random_step(session, rng, answer=None):
    """One random move or counter change. Returns its notes, or None if it was not made."""
    try:
        notes = random_move(session, rng, answer or at_random(rng))
    except Refused:
        return None
    if not session.table.root.over:
        return notes
    session.undo()  # Tenno's count of the prisoners has ended the game
    return None


def state(session):
    """The table, but for its note of the latest move that undo passes over."""
    pieces = session.table.snapshot()
    pieces[0][2].pop("aside", None)
    return pieces


def then(session, name, *given):
    """Makes the move, and returns the one that it opens next."""
    return answered(lambda ask: session.play(name, ask), given)[1].then


def results(session):
    return [(seat.rank, seat.score) for seat in session.table.all(Seat)]
