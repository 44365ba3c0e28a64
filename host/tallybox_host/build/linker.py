"""Joins the firmware's modules into fewer, larger ones for the board.

On a board each module costs a flash block, some heap for its name and for the names it imports,
and a search of the file system. Joining changes only import statements, and marks whole-number
constants with MicroPython's const(). So the modules of one bundle must not give one top-level name
two meanings.
"""

import ast
import importlib.util
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from graphlib import TopologicalSorter
from pathlib import Path

from ..problem import Problem


@dataclass
class Module:
    name: str
    path: Path

    def __post_init__(self) -> None:
        self.source = self.path.read_text("utf-8")
        self.package = self.name if self.path.stem == "__init__" else self.name.rpartition(".")[0]
        self.body: list[ast.stmt] = []
        self.unused: list[ast.stmt] = []  # what only a type checker reads
        for node in ast.parse(self.source).body:
            (self.unused if _only_for_typing(node) else self.body).append(node)


class Linker:
    def __init__(self, modules: list[Module], bundle_of: Callable[[Module], str]) -> None:
        self._modules = {module.name: module for module in modules}
        self._homes = {module.name: bundle_of(module) for module in modules}

    def bundles(self) -> dict[str, list[Module]]:
        """Each bundle's modules, every one after those that it imports."""
        needs = {
            name: [origin for node in module.body for origin, _, _ in self._imports(module, node)]
            for name, module in self._modules.items()
        }
        bundles: dict[str, list[Module]] = {}
        for name in TopologicalSorter(needs).static_order():
            if name in self._modules and self._modules[name].body:
                bundles.setdefault(self._bundle_of(name), []).append(self._modules[name])
        return bundles

    def source(self, modules: list[Module]) -> str:
        """The modules one after another, each with as many lines as it had."""
        meanings: dict[str, tuple[str, str]] = {}
        clashes = []
        for module in modules:
            for name, meaning in self._names(module):
                first = meanings.setdefault(name, (meaning, module.name))
                if first[0] != meaning:
                    clashes.append(f"{name} in {first[1]} and {module.name}")
        if clashes:
            raise Problem(f"The board joins modules, so rename one of: {'; '.join(clashes)}.")
        constants: set[str] = set()
        text = "".join(self._rewritten(module, constants) for module in modules)
        return "TYPE_CHECKING = False" * ("TYPE_CHECKING" in text) + text

    def script(self, module: Module) -> str:
        """A file that stays source, with its imports pointed at the bundles."""
        return self._rewritten(module, set())

    def _bundle_of(self, name: str) -> str:
        return self._homes.get(name, name)

    def _imports(self, module: Module, node: ast.AST) -> Iterator[tuple[str, str, str]]:
        """For each name of a `from` import: its module, its name there or "" if it is the module
        itself, and its name here."""
        if isinstance(node, ast.ImportFrom):
            base = importlib.util.resolve_name(
                "." * node.level + (node.module or ""), module.package
            )
            for alias in node.names:
                whole = f"{base}.{alias.name}"
                origin, name = (whole, "") if whole in self._modules else (base, alias.name)
                yield origin, name, alias.asname or alias.name

    def _names(self, module: Module) -> Iterator[tuple[str, str]]:
        for node in module.body:
            for origin, name, here in self._imports(module, node):
                home = self._bundle_of(origin)
                if not name or here != name or home != self._bundle_of(module.name):
                    yield here, f"{home}.{name}"
            if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
                yield node.name, module.name
            elif isinstance(node, ast.Assign | ast.AnnAssign):
                targets = node.targets if isinstance(node, ast.Assign) else [node.target]
                for part in (part for target in targets for part in ast.walk(target)):
                    if isinstance(part, ast.Name):
                        yield part.id, ast.dump(node)

    def _rewritten(self, module: Module, constants: set[str]) -> str:
        lines, own = module.source.splitlines(), self._bundle_of(module.name)

        def replace(node: ast.stmt, text: str) -> None:
            count = (node.end_lineno or 0) - node.lineno
            lines[node.lineno - 1 : node.end_lineno] = [" " * node.col_offset + text] + [""] * count

        for node in module.unused:
            replace(node, "")
        for node in module.body:
            if numbers := _constants(node):
                new = [
                    f"{name} = const({value})" for name, value in numbers if name not in constants
                ]
                constants.update(name for name, _ in numbers)
                replace(node, "; ".join(new))
        for part in (part for node in module.body for part in ast.walk(node)):
            statements = []
            for origin, name, here in self._imports(module, part):
                home = self._bundle_of(origin)
                if not name:
                    statements.append(f"{here} = __import__({home!r}, None, None, True)")
                elif home != own:
                    alias = f" as {here}" * (here != name)
                    statements.append(f"from {home} import {name}{alias}")
                elif here != name:
                    statements.append(f"{here} = {name}")
            if isinstance(part, ast.ImportFrom):
                replace(part, "; ".join(statements) or "pass")
        return "\n".join(lines) + "\n"


def _constants(node: ast.stmt) -> list[tuple[str, int]]:
    """The names in capitals that a statement sets to whole numbers, if that is all it does."""
    if not isinstance(node, ast.Assign) or len(node.targets) > 1:
        return []
    names, values = (getattr(side, "elts", [side]) for side in (node.targets[0], node.value))
    numbers = [
        (name.id, value.value)
        for name, value in zip(names, values, strict=False)
        if isinstance(name, ast.Name) and name.id.isupper()
        if isinstance(value, ast.Constant) and type(value.value) is int
    ]
    return numbers if len(numbers) == len(names) == len(values) else []


def _only_for_typing(node: ast.stmt) -> bool:
    match node:
        case ast.If(ast.Name("TYPE_CHECKING"), orelse=[]):
            return True
        case ast.Assign([ast.Name("TYPE_CHECKING")]) | ast.Expr(ast.Constant()):
            return True
    return False
