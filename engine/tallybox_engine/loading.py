"""Imports that spare a board's heap."""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def keep(name: str) -> "Any":
    """A module that stays. Nothing on a board's heap ever moves, so code that was loaded among
    garbage would leave the free memory in pieces too small to use."""
    if not (name in sys.modules or Unloading.keeps) and sys.implementation.name == "micropython":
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


class Unloading:
    """A scope. The modules of on_demand folders that were imported inside it go at its end.

    What is still in use keeps its module alive, so this is always safe. Put the scope in a
    function that ends with it: a frame that lives on holds whatever it has awaited inside a `with`.
    """

    keeps = False  # the heap has room, so they stay, and the next use is quick

    def __enter__(self) -> None:
        self._before = () if Unloading.keeps else _on_demand()

    def __exit__(self, *_: object) -> None:
        if not Unloading.keeps:
            for name in _on_demand():
                if name not in self._before:
                    _forget(name)


def unload_all() -> None:
    for name in _on_demand():
        _forget(name)


def _on_demand() -> "list[str]":
    if sys.implementation.name != "micropython":
        return []
    return [name for name in sys.modules if "on_demand" in name]


def give_back(folder: str) -> None:
    """A folder's module, and those on demand in it, which would go on using its old classes."""
    if sys.implementation.name == "micropython" and folder in sys.modules:
        inside = folder.partition(".")[2].replace(".", "_") + "_on_demand"  # as the board has it
        for name in [name for name in _on_demand() if inside in name] + [folder]:
            _forget(name)


def _forget(name: str) -> None:
    del sys.modules[name]
    package, _, child = name.rpartition(".")
    delattr(sys.modules[package], child)
