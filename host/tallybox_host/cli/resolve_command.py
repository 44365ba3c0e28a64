"""`tallybox resolve`."""

import re
from collections.abc import Iterator
from typing import Any

import click

from tallybox_engine import games
from tallybox_engine.ask import Dial, Refused
from tallybox_engine.game import Resolver

from ..own_games import odds
from ..problem import Problem
from ..terminal import as_json, print_table
from ..words.wordbook import words_for
from .options import json_option, language_option

SYNONYMS = {"true": "yes", "false": "no", "y": "yes", "n": "no", "да": "yes", "нет": "no"}
AMERICAN = {"defense": "defence", "armor": "armour"}
EXAMPLES = """\b
Examples:
  tallybox resolve    list the resolvers and their inputs
  tallybox resolve NAME attack=5 defence=2 health=16 --json
  tallybox resolve dice attack=3 defence=2    the exact odds of a throw
"""


def _complete(ctx: click.Context, param: click.Parameter, start: str) -> list[str]:
    name = ctx.params.get("name") if param.name == "inputs" else None
    if name:
        known = [key + "=" for _, one in _resolvers() if one.name == name for key, _ in one.inputs]
    else:
        known = [one.name for _, one in _resolvers()]
    return [word for word in known if word.startswith(start)]


@click.command("resolve", epilog=EXAMPLES)
@click.argument("name", required=False, shell_complete=_complete)
@click.argument("inputs", metavar="[INPUT=VALUE]...", nargs=-1, shell_complete=_complete)
@language_option
@json_option
def command(name: str | None, inputs: tuple[str, ...], language: str, in_json: bool) -> None:
    """Work out one combat or score, with no game set up. Flags are yes or no, and default to no."""
    if not name:
        _list_inputs(in_json)
        return
    game, resolver = _find(name)
    words = words_for(game, language)
    values = _values(resolver, inputs)
    try:
        result = resolver.solve(**values)
    except Refused as refusal:
        reason = words.say(refusal.args[0] if refusal.args else "not-allowed")
        raise Problem(f"{reason}. Change the inputs.") from None
    print(as_json(result) if in_json else "\n".join(map(words.say, resolver.tell(result))))


def _resolvers(first: str = "") -> Iterator[tuple[str, Resolver]]:
    for id in sorted(games.IDS, key=lambda id: id != first):
        game = games.load(id)
        yield from ((id, resolver) for resolver in (game.resolvers if game else ()))
    yield games.OWN, odds.RESOLVER


def _find(name: str) -> tuple[str, Resolver]:
    for game, resolver in _resolvers(name.lower()):
        if resolver.name == name.lower():
            return game, resolver
    known = ", ".join(resolver.name for _, resolver in _resolvers())
    raise Problem(f"There is no resolver {name!r}. Choose from: {known}.")


def _list_inputs(in_json: bool) -> None:
    listed = [
        {
            "resolver": resolver.name,
            "input": key,
            "values": _allowed(dial),
            "default": None if at < resolver.needs else _spelt(dial.start),
        }
        for _, resolver in _resolvers()
        for at, (key, dial) in enumerate(resolver.inputs)
    ]
    if in_json:
        print(as_json(listed, indent=2))
    else:
        rows = [[cell or "" for cell in row.values()] for row in listed]
        print_table(["Resolver", "Input", "Values", "Default"], rows, wrap={2})


def _values(resolver: Resolver, inputs: tuple[str, ...]) -> dict[str, Any]:
    dials, values = dict(resolver.inputs), {}
    for given in inputs:
        key, equals, text = (part.strip() for part in given.partition("="))
        key = "_".join(AMERICAN.get(part, part) for part in re.split("[-_]", key.lower()))
        if not equals:
            raise Problem(f"{given!r} has no value. Write INPUT=VALUE, with no spaces.")
        if key not in dials:
            raise Problem(f"{resolver.name} has no input {key!r}. It takes: {', '.join(dials)}.")
        if key in values:
            raise Problem(f"{key} is given twice. Give it once.")
        values[key] = _value(key, dials[key], text)
    if missing := [key for key in list(dials)[: resolver.needs] if key not in values]:
        example = " ".join(f"{key}={_spelt(dials[key].start)}" for key in missing)
        raise Problem(f"{resolver.name} needs {', '.join(missing)}. Add, for example: {example}")
    return {key: values.get(key, dial.start) for key, dial in dials.items()}


def _value(key: str, dial: Dial, text: str) -> Any:
    typed = SYNONYMS.get(text.lower(), text.lower())
    for value in dial.values:
        if typed == _spelt(value):
            return value
    if dial.blank and typed in ("none", "no", dial.blank):
        return None
    if not dial.values and re.fullmatch(r"[+-]?[0-9]{1,9}", typed) and dial.allows(int(typed)):
        return int(typed)
    raise Problem(f"{key} cannot be {text!r}. Give {_allowed(dial)}.")


def _spelt(value: object) -> str:
    return ("yes" if value else "no") if isinstance(value, bool) else str(value).lower()


def _allowed(dial: Dial) -> str:
    options = [_spelt(value) for value in dial.values] or [f"{dial.low} to {dial.high}"]
    options += ["none"] * bool(dial.blank)
    return " or ".join(filter(None, [", ".join(options[:-1]), options[-1]]))
