"""Finds the names that would change their meaning once files share one namespace."""

import ast
import builtins
from collections.abc import Iterator, Mapping, Sequence

from .module import Module


def clashes(modules: Sequence[Module], homes: Mapping[str, str]) -> Iterator[str]:
    """`modules` make one bundle, and `homes` gives the bundle of every linked module."""
    first: dict[str, tuple[object, str]] = {}
    for module in modules:
        for name, meaning in _meanings(module, homes):
            known, file = first.setdefault(name, (meaning, module.file))
            if known != meaning and file != module.file:
                yield f"{name} is defined in both {file} and {module.file}"
    for module in modules:
        bound = module.defined.keys() | {here for here, _ in _imports(module)}
        for name in sorted(module.used - bound):
            if name in first and name in vars(builtins):
                yield f"{name} in {first[name][1]} hides the builtin that {module.file} uses"
        for here, (origin, name) in _imports(module):
            for other in modules:
                if other.name == origin and here == name and name in other.rebound:
                    yield f"{name} is imported by {module.file}, and set again in {other.file}"


def _meanings(module: Module, homes: Mapping[str, str]) -> Iterator[tuple[str, object]]:
    """Each top-level name, with a value that is equal only where two files may share it."""
    imports = list(_imports(module))
    for name, statements in module.defined.items():
        once = len(statements) == 1 and all(name != here for here, _ in imports)
        yield name, (once and _fixed_value(statements[0])) or module
    for here, (origin, name) in imports:
        whole = f"{origin}.{name}" if name else origin
        home = homes.get(origin, origin)
        if whole in homes or not name:
            meaning = homes.get(whole, whole), ""
        elif here == name and home == homes[module.name]:
            continue  # the name is there already
        else:
            meaning = home, name
        if here not in module.defined:
            yield here, meaning


def _imports(module: Module) -> Iterator[tuple[str, tuple[str, str]]]:
    """Each top-level name that an import sets, with its module and its name there, if any."""
    for _, node in module.at_import:
        if isinstance(node, ast.ImportFrom):
            yield from ((one.here, (one.origin, one.name)) for one in module.imported(node))
        elif isinstance(node, ast.Import):
            for alias in node.names:
                top = alias.name.partition(".")[0]
                yield alias.asname or top, (alias.name if alias.asname else top, "")


def _fixed_value(statement: ast.stmt) -> str:
    """The statement, if it makes values that nothing can change. Otherwise it is empty."""
    if not isinstance(statement, ast.Assign | ast.AnnAssign) or not statement.value:
        return ""
    return ast.dump(statement) if _is_fixed(statement.value) else ""


def _is_fixed(value: ast.expr) -> bool:
    match value:
        case ast.Tuple(parts) | ast.Call(ast.Name("range"), parts, []):
            return all(map(_is_fixed, parts))
        case ast.BinOp(left, _, right):
            return _is_fixed(left) and _is_fixed(right)
        case ast.UnaryOp(_, operand):
            return _is_fixed(operand)
    return isinstance(value, ast.Constant)
