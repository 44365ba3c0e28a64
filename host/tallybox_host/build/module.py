"""One source file, as the linker reads it."""

import ast
import importlib.util
import symtable
from collections.abc import Container, Iterable, Iterator
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from ..problem import Problem

_DEFINITIONS = ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef


class Imported(NamedTuple):
    """One name of a `from` import."""

    origin: str  # the module's full name
    name: str
    here: str  # what the importing file calls it


class Module:
    def __init__(self, name: str, path: Path) -> None:
        self.name, self.path = name, path
        self.package = name if path.stem == "__init__" else name.rpartition(".")[0]
        try:
            self.source = importlib.util.decode_source(path.read_bytes()).removesuffix("\n") + "\n"
            statements = ast.parse(self.source).body
        except SyntaxError as error:
            raise Problem(f"{self.place(error.lineno or 1)}: {error.msg}.") from error
        except UnicodeError as error:
            raise Problem(f"{self.file} is not UTF-8. Save it in that encoding.") from error
        self.body = [node for node in statements if not _only_for_typing(node)]
        self.unused = [node for node in statements if _only_for_typing(node)]
        self.nodes = [part for node in self.body for part in ast.walk(node)]

    @property
    def file(self) -> str:
        """Its path from the folder that holds its top package."""
        return "/".join([*self.package.split("."), self.path.name]).lstrip("/")

    def place(self, line: int) -> str:
        return f"{self.file}, line {line}"

    def imported(self, node: ast.ImportFrom) -> list[Imported]:
        origin = importlib.util.resolve_name("." * node.level + (node.module or ""), self.package)
        return [Imported(origin, one.name, one.asname or one.name) for one in node.names]

    def needs(self, known: Container[str]) -> list[str]:
        """Those of the `known` modules that it imports as it loads."""
        return self.named((node for _, node in self.at_import), known)

    def asks_for(self, known: Container[str]) -> list[str]:
        """Those that its functions import."""
        at_top = {node for _, node in self.at_import}
        return self.named((node for node in self.nodes if node not in at_top), known)

    def named(self, nodes: Iterable[ast.AST], known: Container[str]) -> list[str]:
        found = []
        for node in nodes:
            for origin, name, _ in self.imported(node) if isinstance(node, ast.ImportFrom) else ():
                found += [one for one in (f"{origin}.{name}", origin) if one in known][:1]
        return found

    @cached_property
    def at_import(self) -> list[tuple[ast.stmt, ast.AST]]:
        """What runs in the file's own scope, in order, each with its top-level statement."""
        return [(node, part) for node in self.body for part in _in_scope(node)]

    @cached_property
    def defined(self) -> dict[str, list[ast.stmt]]:
        """Its top-level names but those of imports, with the statements that set each."""
        found: dict[str, list[ast.stmt]] = {}
        for statement, node in self.at_import:
            if isinstance(node, _DEFINITIONS | ast.ExceptHandler) and node.name:
                found.setdefault(node.name, []).append(statement)
            elif isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load):
                found.setdefault(node.id, []).append(statement)
        for name, statement in self.rebound.items():
            found.setdefault(name, []).append(statement)
        return found

    @cached_property
    def rebound(self) -> dict[str, ast.stmt]:
        """The top-level names that its functions may set."""
        return {
            name: one for one in self.nodes if isinstance(one, ast.Global) for name in one.names
        }

    @cached_property
    def used(self) -> set[str]:
        """The names that it looks for at its top level, and then among the builtins."""
        try:
            scopes, found = [symtable.symtable(self.source, self.file, "exec")], set()
        except SyntaxError as error:
            raise Problem(f"{self.place(error.lineno or 1)}: {error.msg}.") from error
        while scopes:
            scope = scopes.pop()
            scopes += scope.get_children()
            symbols = scope.get_symbols()
            found |= {one.get_name() for one in symbols if one.is_global() and one.is_referenced()}
        return found


def _in_scope(node: ast.AST) -> Iterator[ast.AST]:
    yield node
    if not isinstance(node, _DEFINITIONS | ast.Lambda):
        for child in ast.iter_child_nodes(node):
            if not (isinstance(node, ast.comprehension) and child is node.target):
                yield from _in_scope(child)


def _only_for_typing(node: ast.stmt) -> bool:
    match node:
        case ast.If(ast.Name("TYPE_CHECKING"), orelse=[]):
            return True
        case ast.Assign([ast.Name("TYPE_CHECKING")]) | ast.Expr(ast.Constant()):
            return True
    return False
