"""The fullest table that each game allows, played on the engine alone."""

import copy
from itertools import permutations
from typing import Any

from tallybox_engine import games
from tallybox_engine.ask import Ask, Choice, Dials
from tallybox_engine.cpython.game_folders import SHIPPED
from tallybox_engine.cpython.memory_log import MemoryLog
from tallybox_engine.log import record
from tallybox_engine.log.session import Session, set_up
from tallybox_host.own_games import presets

from .whole_games import answered

# The answers that put the most on the table.
_WIDEST = ("health+coins", "creatures-too", "free4", "sisters")
_ROUNDS = 55  # more than a score pad keeps
_COUNTER = {"start": [50], "min": -99999, "max": 99999, "gain": 1, "lose_at": 0}
_COUNTERS = [_COUNTER | {"name": f"Очки влияния №{number}"} for number in range(1, 7)]
_OWN = {"title": "Война за трон", "format": 2, "players": [8, 8], "marker": "Корона"}
_DESCRIBED: dict[str, dict[str, Any]] = {
    "commander": presets.in_language("commander", "ru"),
    "minors": _OWN
    | {
        "turns": True,
        "counters": _COUNTERS[:3] + [one | {"minor": True} for one in _COUNTERS[3:4]],
        "moves": [
            {
                "name": f"Набег на всех соседей №{at}",
                "to": "others",
                "take": [0, 1],
                "add": [2 + at % 2],
            }
            for at in range(6)
        ],
    },
    "foes": _OWN
    | {
        "players": [6, 6],
        "counters": _COUNTERS[:2],
        "health": 0,
        "initiative": 1,
        "foes": [{"name": f"Ледяной тролль {at}", "health": 999} for at in range(8)],
        "conditions": [{"name": f"{at} смертельный яд", "max": 9} for at in range(8)],
        "moves": [
            {"name": f"Яд действует на всех №{at}", "to": "player", "take": [0], "amount": 1}
            | {"per": at, "each_turn": True}
            for at in range(6)
        ],
        "bank": 1,
        "combat": 0,
        "ties": "defender",
        "dice": {"attack": 10, "defence": 10, "sides": 20, "compare": "pairs"},
    },
    "sheet": _OWN | {"counters": [_COUNTERS[0] | {"sheet": []}, _COUNTERS[1]], "most": 0},
}
TABLES = (*SHIPPED, *_DESCRIBED)


def full_table(name: str, number: int = 1, worn: bool = True) -> Session:
    """One of TABLES, with the most players and pieces, and a spare counter in every area
    that can have one."""
    described = [_DESCRIBED[name]] if name in _DESCRIBED else []
    game = games.load(games.OWN if described else name)
    assert game
    table, ask = answered(lambda ask: set_up(game, ask), _most, *described)
    header = {"id": f"f0f0{number:08x}", "number": number, "device": "0" * 12, "setup": ask.answers}
    if described:
        header["title"] = described[0]["title"]
    session = MemoryLog().start(game, table, header, lambda: (1, 0))
    if name == "berserk":
        _fill_with_creatures(session, worn)
    if name == "commander":
        _hit_everybody(session)
    if name == "foes":
        _fill_with_foes(session)
    for _ in range(_ROUNDS if name == "sheet" else 0):
        session.play("score", Ask([1000] * 8))
    for area in game.areas(session.table):
        if not area.counters[0].goes:
            session.play("spare", Ask([area.owner.id]))
    return session


def as_running_game(session: Session) -> dict[str, bytes]:
    """Its log, under its path on a device's flash."""
    assert isinstance(session.log, MemoryLog)
    header = record.read_header(session.log)
    name = f"{header['number']:04d}.{session.game.id}.{header['id']}.log"
    return {f"tallybox/now/{name}": session.log.data}


def _fill_with_creatures(session: Session, worn: bool) -> None:
    """If `worn`, each has every field set, which takes the most heap and makes the longest records.

    Otherwise each has one keyword, as most real cards do.
    """
    for number in range(32):
        keywords = [11, 12, 13, *[1] * 6] if worn else [int(at == number % 9) for at in range(9)]
        session.play("add", Ask([10 if worn else number, 40, 0, *keywords, 1 + number // 16]))
    if not worn:
        return

    def wear(table: Any, ask: Ask) -> None:
        for card in table.all(session.game.kinds[-1]):
            card.tired = card.stun = True
            card.dented = card.grown = card.struck = card.stood = 1
        table.note("armour-back")

    game, session.game = session.game, copy.copy(session.game)
    session.game.moves = [("state", wear)]  # in one move, what takes many turns of play
    session.play("state", Ask())
    session.game = game


def _hit_everybody(session: Session) -> None:
    """Each player hits each other, with their commander or its partner."""
    for attacker, victim in permutations(range(1, 7), 2):
        session.play("named1" if attacker % 2 else "named4", Ask([attacker, victim, 1]))


def _fill_with_foes(session: Session) -> None:
    """Sixteen of twelve kinds, and every condition on every figure."""
    listed = [piece[0] for piece in session.table.snapshot() if piece[1] == "breed"]
    for kind in listed + [0] * 4:
        session.play("foes", Ask([kind, 1 if kind else 2, 999]))
    session.play("initiative", Ask(range(1, 19)))
    for area in session.game.areas(session.table):
        for condition in range(8):
            session.play("condition", Ask([area.counters[0].piece.id, condition, 2]))


def _most(question: object) -> list[Any]:
    if isinstance(question, Dials):
        return [
            dial.high
            if "players" in (question.title, dial.label) and not dial.values
            else dial.start
            for dial in question.dials
        ]
    if not isinstance(question, Choice):
        return [1]
    wide = [value for value in question.values if value in _WIDEST]
    return wide[:1] or [question.values[question.at]]
