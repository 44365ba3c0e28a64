"""Starts a described game on the engine alone, and reads its table."""

import tempfile
from pathlib import Path

import pytest

from tallybox_engine import moves
from tallybox_engine.ask import Ask, Unanswered
from tallybox_engine.table import Seat
from tallybox_host.own_games import presets
from tallybox_host.own_games.game_file import load
from tallybox_host.words.wordbook import words_for

from . import players


def described(text):
    """From a preset's name, or from a file's text without its title."""
    if "=" not in text:
        return load(presets.path_of(text))
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "game.toml")
        path.write_text('title = "Mine"\n' + text, "utf-8")
        return load(path)


def start(text, *answers, answer=players.likely):
    game = described(text)
    header = players.HEADER | {"title": game["title"]}
    return players.start("own", *answers, first=[game], answer=answer, header=header)


def question(session, name, *answers):
    """The one that the move asks after these answers."""
    with pytest.raises(Unanswered) as stop:
        session.play(name, Ask(answers))
    return stop.value.args[0]


def values(session):
    areas = moves.areas_of(session.game, session.table)
    return [[counter.value for counter in area.counters] for area in areas]


def marks(session):
    return [area.mark for area in session.game.areas(session.table)]


def counter(session, area, nth=0):
    return session.game.areas(session.table)[area].counters[nth].piece


def put(session, area, nth, value):
    return players.set_counter(session, counter(session, area, nth), "value", value)


def said(phrases):
    return "; ".join(map(words_for("own").say, phrases))


def over(session):
    return bool(session.game.decided(session.table))


def ranks(session, *answers):
    players.play(session, "end", *answers)
    return [seat.rank for seat in session.table.all(Seat)]
