"""Checks the [[move]] sections of a game file."""

from tallybox_engine.moves import HIGHEST

from ..words.lettering import drawable
from .counter_keys import Description
from .toml_file import Section

MOST_MOVES, LONGEST_MOVE = 6, 24
WHOM = ("player", "opponent", "others", "holder")
_KEYS = ("name", "to", "amount", "add", "take", "spend", "marker", "each_turn", "per")


def read(top: Section, counter_names: list[str], game: Description) -> list[Description]:
    moves: list[Description] = []
    for section in top.sections("move", _KEYS, MOST_MOVES):
        typed = section.text("name", LONGEST_MOVE)
        section.place, name = f'move "{typed}"', drawable(typed)[:LONGEST_MOVE].strip()
        if name.casefold() in [one["name"].casefold() for one in moves]:
            raise section.problem("name", "reads like an earlier move's", "Rename one of them.")
        move: Description = {"name": name, "to": WHOM[section.choice("to", WHOM, 0)]}
        if "amount" in section:
            move["amount"] = section.number("amount", 1, HIGHEST)
        move |= {k: section.choices(k, counter_names) for k in ("add", "take") if k in section}
        if "spend" in section:
            move["spend"] = section.choice("spend", counter_names)
        move |= {key: True for key in ("marker", "each_turn") if section.flag(key)}
        if "per" in section:
            move = {"amount": 1} | move | {"per": _condition(section, move, game)}
        _check_counters(section, move, game["counters"])
        _check_play(section, move, game)
        moves.append(move)
    return moves


def _condition(section: Section, move: Description, game: Description) -> int:
    if "conditions" not in game:
        raise section.problem("per", "needs a condition", "Add a [[condition]] with a name.")
    if "each_turn" not in move:
        raise section.problem("per", "needs each_turn", "Add each_turn = true.")
    if move["to"] != "player" or "marker" in move:
        key = "marker" if "marker" in move else "to"
        raise section.problem("per", f"does not go with {key}", "Remove one of the two.")
    section.values["per"] = drawable(str(section.values["per"]))
    return section.choice("per", [one["name"] for one in game["conditions"]])


def _check_counters(section: Section, move: Description, counters: list[Description]) -> None:
    adds, takes = move.get("add", []), move.get("take", [])
    if not adds + takes:
        fix = f'Name what changes, as in take = "{counters[0]["name"]}".'
        raise section.problem("add", "and take are both missing", fix)
    for at in set(adds) & set(takes):
        raise section.problem("add", f"and take both name {counters[at]['name']}", "Keep one.")
    if move["to"] == "player" and any("per_opponent" in counters[at] for at in adds + takes):
        fault = "is the player, who is not their own opponent"
        raise section.problem("to", fault, 'For a per_opponent counter, write to = "opponent".')
    if "spend" in move and "per_opponent" in counters[move["spend"]]:
        raise section.problem("spend", "names a per_opponent counter", "Name another.")


def _check_play(section: Section, move: Description, game: Description) -> None:
    if any(one.get("sheet") == [] for one in game["counters"]):  # its rows need their memory
        fix = "Remove the move: Add or take changes the other counters."
        raise section.problem("[[move]]", "does not go with a sheet of rounds", fix)
    if "marker" not in game and (move["to"] == "holder" or "marker" in move):
        key = "marker" if "marker" in move else "to"
        raise section.problem(key, "needs a marker", "Add a [marker] with a name.")
    if "each_turn" not in move:
        return
    if "amount" not in move:
        raise section.problem("each_turn", "needs a fixed amount", "Add one, as in amount = 1.")
    if move["to"] == "opponent" or "spend" in move:
        fault = "does not go with " + ("spend" if "spend" in move else 'to = "opponent"')
        raise section.problem("each_turn", fault, "Nothing is asked as a turn begins: remove one.")
