"""Real logs for the PC tool's tests, played on the engine alone."""

import contextlib
import itertools
import random

from support import players
from tallybox_engine.ask import Refused
from tallybox_engine.games.unmatched.fighters import Fighter
from tallybox_engine.log import record

DEVICE = "d0d0d0d0d0d0"


def id_of(number):
    return f"{number:02x}abcdef0000"


def start(game, *given, number=1, names=(), power_up=7, since=100, answer=players.likely):
    """A session whose clock moves on 10 s with each reading."""
    header = {"id": id_of(number), "number": number, "device": DEVICE}
    ticks = itertools.count(since, 10)
    return players.start(
        game,
        *given,
        header=header | {"seats": list(names)} if names else header,
        clock=lambda: (power_up, next(ticks)),
        answer=answer,
    )


def fighter(session, name):
    return next(one for one in session.table.all(Fighter) if one.name == name)


def attack(session, name, card, shield):
    players.play(session, "attack", card, shield, focus=fighter(session, name).id)


def duel(number=1, names=(), loser="arthur", finish=True, **clock):
    """Medusa against King Arthur: a hit on each, a block, and a last blow to the loser."""
    session = start("unmatched", number=number, names=names, **clock)
    attack(session, "arthur", 5, 2)
    attack(session, "medusa", 4, None)
    attack(session, "medusa", 2, 3)
    if finish:
        attack(session, loser, 30, None)
        players.play(session, "end")
    return session


def random_game(game, seed, steps=40, finish=True, **more):
    rng = random.Random(seed)
    session = start(game, number=seed, answer=players.at_random(rng), **more)
    for _ in range(steps):
        if players.random_step(session, rng) is not None and rng.random() < 0.1 and session.undo_at:
            session.undo()
    for _ in range(50 * finish):
        if session.table.root.over:  # "Play on" is a move too
            break
        with contextlib.suppress(Refused):
            players.play(session, "end", answer=players.at_random(rng))
    return session


def rewritten(data, old, new):
    """The log with some text replaced and every checksum right."""
    lines = data.split(b"\n")
    return b"\n".join(line and record.seal(line[:-9].replace(old, new)) for line in lines)
