"""Chooses the names that MicroPython's const() may replace with their numbers.

Its parser replaces every later use of such a name, in any scope and even as an argument's name.
One that starts with an underscore is not stored in its module at all.
"""

import ast
from collections.abc import Iterable, Sequence

from .module import Module


def numbers(node: ast.stmt) -> list[tuple[str, int]]:
    """The names in capitals that a statement sets to whole numbers, if that is all it does."""
    if not isinstance(node, ast.Assign) or len(node.targets) > 1:
        return []
    target, value = node.targets[0], node.value
    pairs = [(target, value)]
    if isinstance(target, ast.Tuple) and isinstance(value, ast.Tuple):
        pairs = list(zip(target.elts, value.elts, strict=False))
    found = [
        (name.id, number.value)
        for name, number in pairs
        if isinstance(name, ast.Name) and name.id.isupper()
        if isinstance(number, ast.Constant) and type(number.value) is int
    ]
    return found if len(found) == len(pairs) else []


def looked_up(modules: Iterable[Module]) -> set[str]:
    """The names that some file sets as an attribute, and the private ones that it imports or
    reads as one. They must stay in their modules, and be read from there."""
    found = set()
    for node in (node for module in modules for node in module.nodes):
        if isinstance(node, ast.ImportFrom):
            found |= {alias.name for alias in node.names if alias.name[0] == "_"}
        elif isinstance(node, ast.Attribute) and (
            node.attr[0] == "_" or not isinstance(node.ctx, ast.Load)
        ):
            found.add(node.attr)
    return found


def constants(modules: Sequence[Module]) -> set[str]:
    """Of one bundle: the names that are set to one number, and mean nothing else in it."""
    values: dict[str, int] = {}
    read, unsafe = set(), set()
    for statement in (statement for module in modules for statement in module.body):
        for name, number in (found := numbers(statement)):
            early = name[0] == "_" and name in read and name not in values
            if values.setdefault(name, number) != number or early:
                unsafe.add(name)
        for node in () if found else ast.walk(statement):
            match node:
                case ast.Name(name, ast.Load()):
                    read.add(name)
                case ast.Name(name) | ast.arg(name) | ast.keyword(str(name)):
                    unsafe.add(name)
                case ast.FunctionDef(name) | ast.ClassDef(name):
                    unsafe.add(name)
                case ast.alias(name, other) if other or not isinstance(statement, ast.ImportFrom):
                    unsafe.add(other or name)
    return values.keys() - unsafe
