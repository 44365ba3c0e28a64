"""What a game's files hold at their top, so that the check can see whether play changes it.

Only pieces are undone and logged, and a board forgets all else at a power cut or for another game.
"""

import importlib
from itertools import chain
from types import FunctionType, ModuleType

from tallybox_engine import games

from ..build.board_files import firmware_linker

_DEEPEST = 6


def held_by(id: str) -> dict[str, object]:
    """A copy of each value, under words such as "SEEN in rules.py"."""
    package, found = f"{games.__name__}.{id}", {}
    for file in chain.from_iterable(firmware_linker().bundles.values()):
        if f"{file.name}.".startswith(f"{package}."):
            values = vars(importlib.import_module(file.name))
            for name in file.defined.keys() & values.keys():
                found[f"{name} in {file.path.name}"] = _copy(values[name], _DEEPEST)
    return found


def _copy(value: object, depth: int) -> object:
    if isinstance(value, ModuleType) or not depth:
        return None
    if isinstance(value, FunctionType):
        return _copy(value.__defaults__, depth - 1)
    if isinstance(value, dict):
        return {key: _copy(one, depth - 1) for key, one in value.items()}
    if isinstance(value, list | tuple):
        return [_copy(one, depth - 1) for one in value]
    if hasattr(value, "__dict__"):
        return _copy({key: one for key, one in vars(value).items() if key[:2] != "__"}, depth)
    return repr(value)
