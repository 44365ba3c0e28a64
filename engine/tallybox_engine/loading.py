"""Imports that spare a board's heap. The build has a list of the modules that are borrowed."""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def keep(name: str) -> "Any":
    """A module that stays. Nothing on a board's heap ever moves, so code that was loaded among
    garbage would leave the free memory in pieces too small to use."""
    if name not in sys.modules and sys.implementation.name == "micropython":
        gc: Any = __import__("gc")
        gc.collect()
        usual = gc.threshold()
        gc.threshold(gc.mem_free() // 5)
        try:
            __import__(name)
        finally:
            gc.threshold(usual)
    __import__(name)
    return sys.modules[name]


def borrow(name: str) -> "Any":
    """A module that stays on a board's heap only while something in it is in use."""
    if sys.implementation.name == "micropython":
        top, _, rest = name.partition(".")
        name = top + "." + rest.replace(".", "_")
    __import__(name)
    module = sys.modules[name]
    give_back(name)
    return module


def give_back(name: str) -> None:
    if sys.implementation.name == "micropython" and name in sys.modules:
        del sys.modules[name]
        package, _, child = name.rpartition(".")
        delattr(sys.modules[package], child)
