"""Checks a user's game file, and gives the plain data that the device plays it from."""

import re
from pathlib import Path

from ..words.lettering import drawable
from . import combat_keys, counter_keys, figure_keys, move_keys, toml_file
from .counter_keys import FARTHEST, LONGEST_NAME, Description, drawn
from .toml_file import Section

MOST_PLAYERS, MOST_ROUNDS, LONGEST_TITLE = 8, 999, 40
# Of all players' counters together: what the screen, and what a board's heap, has room for.
MOST_ON_THE_TABLE, MOST_IN_ALL = 24, 32
MOST_WITH = {"sheet": (16,), "per_opponent": (48, 78)}  # in all, with one such counter or two
PLAYERS_AS_FIGURES, MOST_WITH_FIGURES = 6, 12
_GAME = (
    *("title", "players", "turns", "counter", "marker", "combat", "bank", "end", "move"),
    *("cooperative", *figure_keys.KEYS),
)
_FORMAT_2 = {"step", "minor", "per_opponent", "by_seat", "sheet", "moves", "target", "in_rounds"}
_FORMAT_3 = {"bank", "dice", "health", "per_player", "sparse", "cooperative"}


def load(path: Path) -> Description:
    top = toml_file.read(path, _GAME)
    game: Description = {"title": top.text("title", LONGEST_TITLE)}
    if (shown := drawable(game["title"])[:LONGEST_TITLE]) != game["title"]:
        game["shown"] = shown
    span = _players(top)
    names, counters = counter_keys.read(top)
    figures = figure_keys.read(top, counters)
    game["players"], game["counters"] = (
        _as_many_as_fit(top, span, counters, bool(figures)),
        counters,
    )
    counter_keys.check_per_player(top, names, counters, game["players"][1])
    for marker in top.sections("marker", ("name", "start")):
        game["marker"] = drawn(marker.text("name", LONGEST_NAME))
        if marker.choice("start", ("nobody", "first"), 0):
            game["first_holds"] = True
    game |= combat_keys.read(top, names, counters) | figures
    for bank in top.sections("bank", ("counter", "salary", "bankrupt")):
        game |= _bank(bank, names, counters)
    if moves := move_keys.read(top, names, game):
        game["moves"] = moves
    for end in top.sections("end", ("most", "least", "rounds", "target")):
        game |= _end(end, names, counters)
    if "cooperative" in top:
        game["cooperative"] = top.flag("cooperative")
    for at, counter in enumerate(counters):
        if counter.get("sheet") and "least" not in game:
            game.setdefault("most", at)
    game |= _turns(top, game)
    for number, keys in ((2, _FORMAT_2), (3, _FORMAT_3)):
        if any(keys & one.keys() for one in [game, *counters]):
            game["format"] = number
    return game


def _players(top: Section) -> list[int]:
    if "players" not in top:
        return [1, MOST_PLAYERS]
    if span := re.fullmatch(r"\s*(\d)\s*[-–—]\s*(\d)\s*", str(top.values["players"])):
        top.values["players"] = list(span.groups())
    numbers = top.numbers("players", 1, MOST_PLAYERS, 2)
    return [min(numbers), max(numbers)]


def _as_many_as_fit(
    top: Section, span: list[int], counters: list[Description], figures: bool
) -> list[int]:
    def excess(players: int) -> str:
        def size(one: Description) -> int:
            return 1 if "shared" in one else players * (players - 1 if "per_opponent" in one else 1)

        if figures and players > PLAYERS_AS_FIGURES:
            return f"{PLAYERS_AS_FIGURES} players beside foes, conditions or initiative"
        if sum(size(one) for one in counters if "minor" not in one) > MOST_ON_THE_TABLE:
            return f"{MOST_ON_THE_TABLE} counters on the table"
        special = [key for one in counters for key in MOST_WITH if key in one]
        most = MOST_WITH[special[0]][len(special) - 1] if special else MOST_IN_ALL
        most = MOST_WITH_FIGURES if figures else most
        return f"{most} counters in all" if sum(map(size, counters)) > most else ""

    fewest, most = span
    room = max(players for players in range(1, most + 1) if not excess(players))
    if room < most and "players" in top:
        fault = f"goes up to {most}, which makes over {excess(most)}"
        other = ", or remove a counter" * ("counters" in fault)
        raise top.problem("players", fault, f"Allow up to {room} players{other}.")
    return [fewest, room]


def _bank(bank: Section, names: list[str], counters: list[Description]) -> Description:
    found: Description = {"bank": bank.choice("counter", names, 0)}
    for kind in ("shared", "per_opponent"):
        if kind in counters[found["bank"]]:
            raise bank.problem(
                "counter", f"is a {kind} one", "Name one that each player has, once."
            )
    if "salary" in bank:
        found["salary"] = bank.number("salary", 1, FARTHEST)
    return found | ({"bankrupt": True} if bank.flag("bankrupt") else {})


def _end(end: Section, names: list[str], counters: list[Description]) -> Description:
    if "most" in end and "least" in end:
        raise end.problem("most", "and least are both given", "Keep one of them.")
    found = {key: end.choice(key, names) for key in ("most", "least") if key in end}
    for key, at in found.items():
        for kind in ("shared", "per_opponent"):
            if kind in counters[at]:
                fix = "Name one that each player has, once."
                raise end.problem(key, f"names a {kind} counter", fix)
    if "target" in end:
        sheets = [at for at, one in enumerate(counters) if "sheet" in one]
        found["target"] = _target(end, [counters[at] for at in [*found.values(), *sheets]])
    if "rounds" in end:
        found["rounds"] = end.number("rounds", 1, MOST_ROUNDS)
    return found


def _target(end: Section, ranking: list[Description]) -> int:
    if not ranking:
        raise end.problem("target", "has no counter", 'Name it, as in most = "Score".')
    target, counter = end.number("target", -FARTHEST, FARTHEST), ranking[0]
    if not target:
        raise end.problem("target", "cannot be 0", "Give the counter a win_at or a lose_at of 0.")
    counter_keys.check_goal(end, "target", target, counter)
    return target


def _turns(top: Section, game: Description) -> Description:
    """What happens "each turn" switches turns on. If they are refused, it happens each round."""
    if any(one.get("sheet") == [] for one in game["counters"]):
        if top.flag("turns"):
            raise top.problem("turns", "does not go with a sheet of rounds", "Remove it.")
        return {}
    if "initiative" in game:  # which gives the turns
        if "turns" in top and not top.flag("turns"):
            raise top.problem(
                "turns", "is false, but there is initiative", "Remove one of the two."
            )
        return {}
    parts = [game, *game["counters"], *game.get("moves", ())]
    timed = any({"rounds", "gain", "reset", "each_turn"} & part.keys() for part in parts)
    if top.flag("turns") or (timed and "turns" not in top):
        return {"turns": True}
    return {"in_rounds": True} if timed else {}
