"""Plays a game on the engine, at random but roughly as people would."""

from collections.abc import Mapping
from contextlib import suppress
from random import Random
from typing import Any

from tallybox_engine import games, moves
from tallybox_engine.ask import Choice, Refused
from tallybox_engine.cpython.memory_log import MemoryLog
from tallybox_engine.log.session import Session, set_up
from tallybox_engine.seats import winners

from ..game_check.random_play import Question, answered, at_random, likely, play

MOST_GAMES, MOST_MOVES = 40, 200  # to try


def played(kind: Mapping[str, Any], rng: Random, power_up: int, began: int) -> Session | None:
    """A game of season.toml that comes to one winner in its usual time, if one can be found."""
    shortest, longest = kind["minutes"]
    for _ in range(MOST_GAMES):
        session = _attempt(kind, rng, power_up, began)
        if len(winners(session.table)) == 1 and shortest <= session.played() / 60 <= longest:
            return session
    return None


def _attempt(kind: Mapping[str, Any], rng: Random, power_up: int, now: int) -> Session:
    game, anything = games.load(kind["id"]), at_random(rng)
    assert game
    owned = list(kind.get("owned", ()))
    rng.shuffle(owned)

    def usual(question: Question) -> list[Any]:
        listed = question.values if isinstance(question, Choice) else ()
        choice = next((one for one in owned if one in listed), None)
        if choice:
            owned.remove(choice)
        return [choice] if choice else likely(question)

    def agreeing(question: Question) -> list[Any]:
        """They accept what the device has worked out, and do nothing that it warns against."""
        if isinstance(question, Choice) and question.lines:
            return ["cancel"] if "anyway" in question.values else likely(question)
        return anything(question)

    table, ask = answered(lambda ask: set_up(game, ask), answer=usual)
    session = MemoryLog().start(game, table, {"setup": ask.answers}, lambda: (power_up, now))
    for _ in range(MOST_MOVES):
        offered = [name for name in game.offered(session.table) if name in kind["moves"]]
        with suppress(Refused):
            if moves.ending_due(game, session.table) or not offered:
                play(session, "end")
                break
            (name,) = rng.choices(offered, [kind["moves"][name] for name in offered])
            play(session, name, answer=agreeing)
            now += round(kind["pace"] * rng.uniform(0.3, 1.7))
    return session
