"""Finds the constants whose values can be written in wherever they are used.

Such a name then needs no room on the board, and no look-up. A constant is a name in capitals that
is set once to a short literal, and that means nothing else in its file. When in doubt, it stays.
"""

import ast
from collections import Counter
from collections.abc import Iterator, Mapping

from .module import Imported, Module

_LONGEST = 12  # characters. A longer text would be stored in each module that uses it
_LITERAL = ast.Constant | ast.BinOp | ast.UnaryOp | ast.operator | ast.unaryop


class Constants:
    def __init__(self, modules: Mapping[str, Module]) -> None:
        self._modules = modules
        self._meanings = {name: _sole_meanings(module) for name, module in modules.items()}
        nodes = [node for module in modules.values() for node in module.nodes]
        self._changed = {
            node.attr
            for node in nodes
            if isinstance(node, ast.Attribute) and not isinstance(node.ctx, ast.Load)
        }
        self._asked_for = {name for one in modules.values() for name in self._left_in(one)}

    def uses(self, module: Module) -> Iterator[tuple[ast.expr, str]]:
        """Each place that reads one, with its value as source."""
        # Before Python 3.12, the parser does not know where the parts of an f-string stand.
        formats = (node for node in module.nodes if isinstance(node, ast.JoinedStr))
        hidden = {part for node in formats for part in ast.walk(node)}
        for node in module.nodes:
            match node:
                case ast.Name(name, ast.Load()):
                    value = self._value(module.name, name)
                case ast.Attribute(ast.Name(holder), name, ast.Load()):
                    match self._meanings.get(module.name, {}).get(holder):
                        case Imported(package, file, _):
                            value = self._value(f"{package}.{file}", name)
                        case _:
                            continue
                case _:
                    continue
            if value and node not in hidden:
                yield node, f"({value})"

    def is_gone(self, module: Module, name: str) -> bool:
        """Whether that top-level name is a constant that nothing will look for."""
        return name not in self._asked_for and bool(self._value(module.name, name))

    def _value(self, module: str, name: str) -> str:
        meaning = self._meanings.get(module, {}).get(name)
        if not meaning or not name.isupper() or name in self._changed:
            return ""
        return meaning if isinstance(meaning, str) else self._value(meaning.origin, meaning.name)

    def _left_in(self, module: Module) -> Iterator[str]:
        """The names that are still spelt out in it, once the values are written in."""
        written = {node for node, _ in self.uses(module)}
        for node in module.nodes:
            match node:
                case ast.Name(name, ast.Load()) | ast.Attribute(attr=name) if node not in written:
                    yield name
                case ast.Constant(str(text)):
                    yield from text.split()
                case ast.ImportFrom():
                    for _, name, here in module.imported(node):
                        if here != name or not self._value(module.name, here):
                            yield name


def literals(node: ast.stmt) -> list[tuple[str, str]]:
    """The names that a statement sets to short literals, if that is all it does, with those."""
    if not isinstance(node, ast.Assign) or len(node.targets) > 1:
        return []
    target, value = node.targets[0], node.value
    pairs = [(target, value)]
    if isinstance(target, ast.Tuple) and isinstance(value, ast.Tuple):
        pairs = list(zip(target.elts, value.elts, strict=False))
    found = [
        (name.id, ast.unparse(literal))
        for name, literal in pairs
        if isinstance(name, ast.Name) and len(ast.unparse(literal)) <= _LONGEST
        if all(isinstance(part, _LITERAL) for part in ast.walk(literal))
    ]
    return found if len(found) == len(pairs) else []


def _sole_meanings(module: Module) -> dict[str, str | Imported]:
    """The literal or the import behind each name that the file binds just once, in any scope."""
    meanings: dict[str, str | Imported] = {}
    meanings.update(pair for node in module.body for pair in literals(node))
    bound: Counter[str] = Counter()
    for node in module.nodes:
        match node:
            case ast.ImportFrom():
                meanings.update((one.here, one) for one in module.imported(node))
            case ast.alias(name, other):
                bound[other or name] += 1
            case (
                ast.Name(name, ast.Store() | ast.Del())
                | ast.arg(name)
                | ast.FunctionDef(name)
                | ast.AsyncFunctionDef(name)
                | ast.ClassDef(name)
                | ast.ExceptHandler(name=str(name))
            ):
                bound[name] += 1
    return {name: meaning for name, meaning in meanings.items() if bound[name] == 1}
