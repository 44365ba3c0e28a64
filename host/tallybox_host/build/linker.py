"""Joins the firmware's modules into fewer, larger ones for the board.

On a board each module costs a flash block, some heap for its name and for the names it imports,
and a search of the file system. Joining changes only import statements. Whatever would then mean
something else is refused by name.
"""

import ast
import importlib
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from ..problem import Problem
from .bundles import RESIDENT
from .clashes import clashes
from .module import Imported, Module

Edit = tuple[ast.stmt | ast.expr, str]


class Taken(NamedTuple):
    """How the board gets one name of an import."""

    here: str  # or "" if nothing is set
    home: str  # the module that has `what`, or "" if that is an expression
    what: str


class Linker:
    def __init__(self, modules: list[Module], homes: Mapping[str, str]) -> None:
        """`homes` gives the name on the board of each module's bundle."""
        self._modules = {module.name: module for module in modules}
        self._homes = homes
        self._tops = {name.partition(".")[0] for name in self._modules}

    @cached_property
    def _needs(self) -> dict[str, list[str]]:
        """The other bundles that each one imports as it loads."""
        needs: dict[str, list[str]] = {}
        for name, module in sorted(self._modules.items()):
            home = self._homes[name]
            homes = (self._homes[one] for one in module.needs(self._modules))
            needs.setdefault(home, []).extend(other for other in homes if other != home)
        return needs

    @cached_property
    def bundles(self) -> dict[str, list[Module]]:
        """Each bundle's modules, in the order in which CPython would run them."""
        bundles = {}
        for bundle in _in_order(self._needs, "folders"):
            names = [name for name in sorted(self._modules) if self._homes[name] == bundle]
            needs = {name: self._modules[name].needs(self._modules) for name in names}
            inside = {name: [one for one in needs[name] if one in names] for name in names}
            modules = [self._modules[name] for name in _in_order(inside, "files")]
            if modules := [module for module in modules if module.body]:
                bundles[bundle] = modules
        return bundles

    def source(self, modules: list[Module]) -> str:
        """The modules one after another, each with as many lines as it had."""
        if found := list(dict.fromkeys(clashes(modules, self._homes))):
            raise Problem(
                f"{'; '.join(found)}.\nOn the board these files share their top-level names, "
                "so rename that, or define it once."
            )
        taken: set[Taken] = set()
        text = "".join(_edited(one, self._edits(one, taken)) for one in modules)
        needs = tuple(self._loaded_for(self._homes[modules[0].name]))
        return text + f"__needs__ = {needs!r}\n" * bool(needs)  # which memory.py then keeps

    def script(self, module: Module) -> str:
        """A file that stays source, with its imports pointed at the bundles."""
        return _edited(module, self._edits(module, set()))

    def _edits(self, module: Module, taken: set[Taken]) -> Iterator[Edit]:
        """`taken` has what the bundle's earlier files have imported at their top."""
        yield from ((node, "pass") for node in module.unused)
        at_top = {node for _, node in module.at_import}
        guards = (node for node in module.nodes if isinstance(node, ast.If | ast.ExceptHandler))
        guarded = {node for guard in guards for node in ast.iter_child_nodes(guard)}
        for node in module.nodes:
            match node:
                case ast.Name("TYPE_CHECKING", ast.Load()):
                    yield node, "False"
                case ast.Import(names):
                    for name in (alias.name for alias in names):
                        if self._homes.get(name, "") != name and name.split(".")[0] in self._tops:
                            raise Problem(
                                f"{module.place(node.lineno)}: the board has no module {name}.\n"
                                "Write that as `from ... import`."
                            )
                    if node in module.body:  # each one searches the flash, so once will do
                        line = Taken(ast.unparse(node), "", "")
                        yield node, "pass" if line in taken else line.here
                        taken.add(line)
                case ast.ImportFrom(origin) if node in guarded and "cpython" in (origin or ""):
                    yield node, "raise ImportError"  # a branch that only CPython takes
                case ast.ImportFrom():
                    own = self._homes.get(module.name) if node in at_top else None
                    wanted = [
                        self._source_of(one, module.place(node.lineno))
                        for one in module.imported(node)
                    ]
                    if node in module.body:
                        wanted = [*self._ahead_of(node, module), *wanted]
                        wanted = [one for one in dict.fromkeys(wanted) if one not in taken]
                        taken.update(wanted)
                    yield node, _taking(wanted, own)

    def _ahead_of(self, node: ast.ImportFrom, module: Module) -> Iterator[Taken]:
        """What that import needs in turn. It is loaded first, since each import inside another
        takes 700 bytes of a Pico's 8 kB of stack."""
        own = self._homes.get(module.name)
        for home in (self._homes[name] for name in module.named([node], self._modules)):
            for needed in self._loaded_for(home) if home != own else ():
                yield Taken("", "", f"__import__({needed!r})")

    def _loaded_for(self, bundle: str) -> list[str]:
        """All that it needs, directly or not, beyond what is always there."""
        needed = _in_order(self._needs, "folders", [bundle])[:-1]
        return [one for one in needed if one in self.bundles and one not in RESIDENT]

    def _source_of(self, imported: Imported, place: str) -> Taken:
        origin, name, here = imported
        if name == "*":
            raise Problem(f"{place}: `import *` would take other names on the board.\nList them.")
        whole = f"{origin}.{name}"
        if whole in self._modules:
            package = self._modules.get(origin)
            if package and name in package.defined:
                raise Problem(f"{place}: {name} is both a file and a name in {package.file}.")
            return Taken(here, "", f"__import__({self._homes[whole]!r}, None, None, True)")
        if origin not in self._modules and origin.partition(".")[0] in self._tops:
            return Taken(here, "", _worked_out(origin, name, place))
        return Taken(here, self._homes.get(origin, origin), name)


def _taking(wanted: list[Taken], own: str | None) -> str:
    """One line that sets these names. `own` is the bundle whose names it has already."""
    parts = []
    for home, names in groupby(wanted, lambda one: one.home):
        if home in ("", own):
            parts += [f"{here} = " * bool(here) + what for here, _, what in names if here != what]
        else:  # in one statement, since each takes a Pico a millisecond
            listed = (what + f" as {here}" * (here != what) for here, _, what in names)
            parts.append(f"from {home} import {', '.join(listed)}")
    return "; ".join(parts) or "pass"


def _worked_out(origin: str, name: str, place: str) -> str:
    """A fixed value from a module that stays on the PC, such as the list of games."""
    try:
        value = getattr(importlib.import_module(origin), name)
        hash(value)
        ast.literal_eval(repr(value))
    except (ImportError, AttributeError, TypeError, ValueError, SyntaxError) as error:
        raise Problem(f"{place}: {origin} is not on the board, so {name} is not.") from error
    return repr(value)


def _in_order(needs: dict[str, list[str]], what: str, starts: Iterable[str] = ()) -> list[str]:
    """All, or what `starts` lead to. Each comes after those that it needs, as it names them."""
    done: dict[str, None] = {}

    def visit(name: str, path: list[str]) -> None:
        if name in path:
            circle = " -> ".join([*path[path.index(name) :], name])
            raise Problem(
                f"These {what} import each other in a circle: {circle}.\n"
                "Move one of the imports into the function that needs it."
            )
        if name not in done:
            for needed in needs[name]:
                visit(needed, [*path, name])
            done[name] = None

    for name in starts or needs:
        visit(name, [])
    return list(done)


def _edited(module: Module, edits: Iterable[Edit]) -> str:
    """With those parts replaced. Each line keeps its number, for tracebacks."""
    lines = module.source.encode().split(b"\n")  # the parser counts columns in bytes
    for node, text in sorted(edits, key=lambda edit: (-edit[0].lineno, -edit[0].col_offset)):
        first, last = node.lineno - 1, (node.end_lineno or 0) - 1
        line = lines[first][: node.col_offset] + text.encode() + lines[last][node.end_col_offset :]
        lines[first : last + 1] = [line] + [b""] * (last - first)
    return b"\n".join(lines).decode()
