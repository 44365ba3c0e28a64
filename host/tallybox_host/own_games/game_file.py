"""Checks a user's game file, and gives the plain data that the device plays it from."""

import re
from pathlib import Path

from ..words.lettering import drawable
from . import counter_keys, move_keys, toml_file
from .counter_keys import FARTHEST, LONGEST_NAME, Description, drawn
from .toml_file import Section

MOST_PLAYERS, MOST_ROUNDS, LONGEST_TITLE = 8, 999, 40
# Of all players' counters together: what the screen, and what a board's heap, has room for.
MOST_ON_THE_TABLE, MOST_IN_ALL = 24, 32
MOST_WITH = {"sheet": 16, "per_opponent": 48}  # in all, in a game that has such a counter
TIES = ("defender", "attacker", "nobody")
_GAME = ("title", "players", "turns", "counter", "marker", "combat", "end", "move")
_FORMAT_2 = {"step", "minor", "per_opponent", "by_seat", "sheet", "moves", "target", "in_rounds"}


def load(path: Path) -> Description:
    top = toml_file.read(path, _GAME)
    game: Description = {"title": top.text("title", LONGEST_TITLE)}
    if (shown := drawable(game["title"])[:LONGEST_TITLE]) != game["title"]:
        game["shown"] = shown
    span = _players(top)
    names, counters = counter_keys.read(top)
    game["players"], game["counters"] = _as_many_as_fit(top, span, counters), counters
    for marker in top.sections("marker", ("name", "start")):
        game["marker"] = drawn(marker.text("name", LONGEST_NAME))
        if marker.choice("start", ("nobody", "first"), 0):
            game["first_holds"] = True
    for combat in top.sections("combat", ("counter", "ties")):
        game["combat"] = combat.choice("counter", names, 0)
        game["ties"] = TIES[combat.choice("ties", TIES, 0)]
        if "per_opponent" in counters[game["combat"]]:
            raise combat.problem("counter", "is kept per opponent", "Use a [[move]] for it.")
    if moves := move_keys.read(top, names, game):
        game["moves"] = moves
    for end in top.sections("end", ("most", "least", "rounds", "target")):
        game |= _end(end, names, counters)
    for at, counter in enumerate(counters):
        if counter.get("sheet") and "least" not in game:
            game.setdefault("most", at)
    game |= _turns(top, game)
    if any(_FORMAT_2 & one.keys() for one in [game, *counters]):
        game["format"] = 2
    return game


def _players(top: Section) -> list[int]:
    if "players" not in top:
        return [1, MOST_PLAYERS]
    if span := re.fullmatch(r"\s*(\d)\s*[-–—]\s*(\d)\s*", str(top.values["players"])):
        top.values["players"] = list(span.groups())
    numbers = top.numbers("players", 1, MOST_PLAYERS, 2)
    return [min(numbers), max(numbers)]


def _as_many_as_fit(top: Section, span: list[int], counters: list[Description]) -> list[int]:
    def excess(players: int) -> str:
        def size(one: Description) -> int:
            return 1 if "shared" in one else players * (players - 1 if "per_opponent" in one else 1)

        if sum(size(one) for one in counters if "minor" not in one) > MOST_ON_THE_TABLE:
            return f"{MOST_ON_THE_TABLE} counters on the table"
        special = (MOST_WITH[key] for one in counters for key in MOST_WITH if key in one)
        most = next(special, MOST_IN_ALL)
        return f"{most} counters in all" if sum(map(size, counters)) > most else ""

    fewest, most = span
    room = max(players for players in range(1, most + 1) if not excess(players))
    if room < most and "players" in top:
        fault = f"goes up to {most}, which makes over {excess(most)}"
        raise top.problem("players", fault, f"Allow up to {room} players, or remove a counter.")
    return [fewest, room]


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
    parts = [game, *game["counters"], *game.get("moves", ())]
    timed = any({"rounds", "gain", "reset", "each_turn"} & part.keys() for part in parts)
    if top.flag("turns") or (timed and "turns" not in top):
        return {"turns": True}
    return {"in_rounds": True} if timed else {}
