"""Plays a few games at random, to find what the device would otherwise meet in mid-game."""

from collections.abc import Iterator
from random import Random
from typing import Any

from tallybox_engine.ask import Dials, Refused
from tallybox_engine.cpython.memory_log import MemoryLog
from tallybox_engine.game import Game
from tallybox_engine.games.stats import stats_of
from tallybox_engine.log import record
from tallybox_engine.log.session import Session, set_up

from ..words.game_errors import failure
from ..words.wordbook import LANGUAGES, words_for
from . import random_play

GAMES, MOVES = 8, 60


def faults(game: Game) -> list[str]:
    """The same on each run."""
    trial = _Trial(game)
    for seed in range(GAMES):
        try:
            trial.run(Random(seed))
        except Exception as error:
            trial.faults.append(f"random play failed. {failure(error)}")
    return list(dict.fromkeys([*trial.faults, *_unsayable(game.id, trial.phrases)]))


def moves_made(session: Session) -> list[tuple[str, list[Any], list[Any]]]:
    """Every move in the log, as a game's stats.figures takes them."""
    records = (found for _, found in record.scan(session.log) if found)
    bodies = [body for kind, body in records if kind == record.MOVE]
    return [(body[record.NAME], body[record.NOTES], body[record.CHANGES]) for body in bodies]


class _Trial:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.faults: list[str] = []
        self.phrases: list[Any] = [f"game.{game.id}"]

    def run(self, rng: Random) -> None:
        def answer(question: random_play.Question) -> list[Any]:
            answers = random_play.at_random(rng)(question)
            self.phrases += random_play.spoken(question, answers)
            return answers

        game = self.game
        for resolver in game.resolvers:
            inputs = dict(resolver.inputs)
            values = answer(Dials(f"resolver.{resolver.name}", list(inputs.values()), None))
            self.phrases += resolver.tell(resolver.solve(**dict(zip(inputs, values, strict=True))))
        try:
            table, ask = random_play.answered(lambda ask: set_up(game, ask), answer=answer)
        except Refused as refusal:
            self.phrases += refusal.args
            return
        session = MemoryLog().start(game, table, {"setup": ask.answers}, lambda: (1, 0))
        if not game.areas(session.table):
            self.faults.append("`areas` gives nothing to show")
        for step in range(2 * MOVES):  # the second half only tries to end the game
            self.phrases += random_play.on_the_table(session)
            game.turn(session.table), game.opens(session.table), game.decided(session.table)
            try:
                if step < MOVES or step % 2:
                    notes = random_play.random_move(session, rng, answer)
                else:
                    notes = random_play.play(session, "end", answer=answer)
            except Refused as refusal:
                self.phrases += refusal.args
                continue
            if not notes:
                self.faults.append(f"the move {moves_made(session)[-1][0]} calls no table.note()")
            self.phrases += notes
            if session.table.root.over:
                self._count(session)
                return

    def _count(self, session: Session) -> None:
        words = words_for(self.game.id)
        try:
            figures = stats_of(self.game.id).figures(session.table, moves_made(session))
            keys = [key for counts in figures.values() for key in counts]
            # A figure may also share the word of a counter.
            self.phrases += [
                f"stat.{key}" for key in keys if words.say(key) == key == words.missing
            ]
        except Exception as error:
            self.faults.append(f"stats.py gave no figures. {failure(error)}")


def _unsayable(id: str, phrases: list[Any]) -> Iterator[str]:
    for language in LANGUAGES:
        words = words_for(id, language)
        for phrase in {repr(phrase): phrase for phrase in phrases}.values():
            words.missing = ""
            try:
                words.say(phrase), words.say(phrase, short=True)
            except (LookupError, TypeError, ValueError):
                key = phrase[0] if isinstance(phrase, tuple | list) and phrase else phrase
                yield f"{language}.txt: the word {key} does not fit the values that it is given"
            if words.missing:
                yield f"{language}.txt lacks the word {words.missing}"
