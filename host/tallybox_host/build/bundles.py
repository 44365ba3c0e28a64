"""Decides which files become one module on the board: those that are always loaded together.

The imports alone tell that. What main.py imports is always there, and each game, and each file that
a function imports, is loaded when it is first needed.
"""

from collections.abc import Iterable, Mapping, Sequence

from tallybox_engine.cpython.game_folders import OWN, SHIPPED

from .module import Module

_GAMES = "tallybox_engine.games"
_ALWAYS = {"tallybox_engine": "tallybox_engine.core", "tallybox_device": "tallybox_device.app"}
RESIDENT = (*_ALWAYS.values(), _GAMES)  # from power-on


def homes(modules: Sequence[Module], main: Module) -> dict[str, str]:
    """The name on the board of each module's bundle."""
    known = {module.name: module for module in modules}
    always = _loaded_by(main.needs(known), known)
    games = {name for name in known if name.rpartition(".")[0] == _GAMES}
    asked = {module.name: module.asks_for(known) for module in modules}
    starts = games.union(*asked.values()) - always
    loads = {one: _loaded_by([one], known) - _there_before(one, asked, known) for one in starts}
    found: dict[str, str] = {}
    bundles: dict[tuple[str, frozenset[str]], str] = {}
    for name in sorted(known, key=lambda name: (name not in games, name not in starts, name)):
        package = name.partition(".")[0]
        if name == _GAMES or keeps_its_files(name):
            found[name] = name
        elif name in always:
            found[name] = _ALWAYS[package]
        else:
            home = name if name in games else _flat(name, known)
            loaders = frozenset(start for start in starts if name in loads[start])
            found[name] = bundles.setdefault((package, loaders), home) if known[name].body else home
    return found


def keeps_its_files(name: str) -> bool:
    """A user's game does, so that all its names and lines mean what they mean on the PC."""
    if name.startswith(_GAMES + "."):
        return name.split(".")[2] not in (*SHIPPED, OWN)
    return name.partition(".")[0] not in _ALWAYS


def _there_before(
    start: str, asked: Mapping[str, list[str]], known: Mapping[str, Module]
) -> set[str]:
    """What is loaded already, whichever function asks for that module."""
    askers = [name for name, wanted in asked.items() if start in wanted]
    return set.intersection(*[_loaded_by([name], known) for name in askers] or [set()])


def _flat(name: str, known: Iterable[str]) -> str:
    """A folder costs the board two blocks, and it keeps each name three times over for good."""
    package, *folders, file = name.split(".")
    namesakes = [one for one in known if one.endswith("." + file) and not keeps_its_files(one)]
    alone = sum(one.startswith(package + ".") for one in namesakes) == 1
    return package + "." + "_".join([file] if alone else [*folders[-1:], file])


def _loaded_by(names: Iterable[str], known: Mapping[str, Module]) -> set[str]:
    found, waiting = set(), list(names)
    while waiting:
        if (name := waiting.pop()) in known and name not in found:
            found.add(name)
            waiting += [name.rpartition(".")[0], *known[name].needs(known)]
    return found
