"""Gives the firmware's inner names aliases that MicroPython already has in its ROM.

MicroPython keeps every name that it has ever loaded on the heap, in pools that double. The
1,261st name costs a pool of 14 kB, and a name from the ROM costs nothing. Only names that nothing
can ask for by their spelling are changed: top-level names, arguments that are never given by
keyword, and attributes that start with an underscore. When in doubt, a name stays.
"""

import ast
import builtins
import symtable
from collections import defaultdict
from collections.abc import Iterable, Iterator

# In every port's ROM, and with no meaning to the interpreter as a global or as an attribute.
IN_ROM = """
acos acosh asin asinh atan atan2 atanh ceil copysign cos cosh degrees erf erfc exp expm1 fabs
factorial floor fmod frexp gamma inf isclose isfinite isinf isnan ldexp lgamma log10 log2 modf nan
pi radians sin sinh sqrt tan tanh tau trunc phase polar real imag EACCES EADDRINUSE EAGAIN EALREADY
EBADF ECONNABORTED ECONNREFUSED ECONNRESET EEXIST EHOSTUNREACH EINPROGRESS EINVAL EIO EISDIR ENOBUFS
ENODEV ENOENT ENOMEM ENOTCONN EOPNOTSUPP EPERM ETIMEDOUT errorcode BFINT8 BFINT16 BFINT32 BFUINT8
BFUINT16 BFUINT32 BF_LEN BF_POS BIG_ENDIAN LITTLE_ENDIAN FLOAT32 FLOAT64 INT INT8 INT16 INT32 INT64
UINT UINT8 UINT16 UINT32 UINT64 LONG LONGLONG ULONG ULONGLONG USHORT NATIVE PTR VOID ARRAY addressof
bytearray_at bytes_at sizeof GS2_HMSB GS4_HMSB GS8 MONO_HLSB MONO_HMSB MVLSB RGB565 FrameBuffer1
ellipse poly POLLERR POLLHUP POLLOUT unregister modify AUTO GZIP RAW ZLIB DeflateIO heapify heappop
heappush heapq OrderedDict deque namedtuple popleft appendleft difference intersection
difference_update intersection_update symmetric_difference symmetric_difference_update isdisjoint
issubset issuperset union discard fromkeys popitem fromhex center splitlines isspace islower rindex
calcsize pack_into unpack_from unhexlify sha256 digest hashlib cmath uctypes deflate heap_lock
heap_unlock kbd_intr mem_info opt_level qstr_info stack_use isenabled byteorder maxsize version_info
ps1 ps2 platform gmtime localtime mktime time_ns ticks_cpu uniform randint chdir getcwd umount
VfsFat mkfs ArithmeticError EOFError IndentationError NotImplementedError OverflowError SyntaxError
UnicodeError ViperTypeError ZeroDivisionError StopAsyncIteration NoneType bytecode complex oct
frozenset locals bound_method closure generator iterator function dict_view
""".split()  # noqa: SIM905
_LOOKS_UP_NAMES = {"globals", "eval", "exec"}
_ATTRIBUTES = ""  # the one scope that all attributes share. Each bundle's globals are another
_MPY_HEADER = 4


def aliases(sources: dict[str, str], kept: Iterable[str] = ()) -> dict[str, str]:
    """For the names in these bundles. Two names share an alias only if they never share a scope."""
    fixed, spoken = set(kept) | set(dir(builtins)), set(kept)
    scopes: dict[str, set[str]] = defaultdict(set)
    for bundle, source in sources.items():
        nodes = list(_running(ast.parse(source)))
        words = {word for node in nodes for word in _words(node)}
        spoken |= words
        fixed |= {word for node in nodes for word in _fixed(node, ".games" in bundle)}
        if words & _LOOKS_UP_NAMES or any(_asks_for_a_name(node) for node in nodes):
            fixed |= words
        for name, its_scopes in _bound(source, nodes, bundle):
            scopes[name] |= its_scopes
    free = [name for name in IN_ROM if name not in spoken]
    taken: dict[str, set[str]] = defaultdict(set)
    chosen = {}
    for name in sorted(scopes.keys() - fixed, key=lambda name: (-len(scopes[name]), name)):
        if name.startswith("__") or (_ATTRIBUTES in scopes[name] and not name.startswith("_")):
            continue
        if alias := next((one for one in free if not taken[one] & scopes[name]), None):
            chosen[name] = alias
            taken[alias] |= scopes[name]
    return chosen


def renamed(mpy: bytes, chosen: dict[str, str]) -> bytes:
    """A compiled module with its table of names rewritten. Its code refers to them by number."""
    count, at = _number(mpy, _MPY_HEADER)
    _, at = _number(mpy, at)  # of its constants
    parts = [mpy[:at]]
    for _ in range(count):
        size, text = _number(mpy, at)
        end = text if size & 1 else text + size // 2 + 1  # an odd number stands for a common name
        alias = None if size & 1 else chosen.get(mpy[text : end - 1].decode())
        parts.append(bytes([2 * len(alias)]) + alias.encode() + b"\0" if alias else mpy[at:end])
        at = end
    return b"".join([*parts, mpy[at:]])


def _number(data: bytes, at: int) -> tuple[int, int]:
    """Seven bits a byte, high ones first. Returns it, and where the next thing starts."""
    value = 0
    while True:
        value, at = value << 7 | data[at] & 127, at + 1
        if data[at - 1] < 128:
            return value, at


def _running(tree: ast.AST) -> Iterator[ast.AST]:
    """Every node but annotations and docstrings, which the compiler drops."""
    nodes = [tree]
    for node in nodes:
        if not (isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)):
            yield node
            dropped = (getattr(node, "annotation", None), getattr(node, "returns", None))
            nodes += [child for child in ast.iter_child_nodes(node) if child not in dropped]


def _words(node: ast.AST) -> list[str]:
    """The names in a node, and the words of its text."""
    values = (value for _, value in ast.iter_fields(node) if isinstance(value, str))
    return [word for value in values for word in [*value.split(), *value.split(".")]]


def _fixed(node: ast.AST, in_game: bool) -> list[str]:
    match node:
        case ast.Constant() | ast.keyword() | ast.Import() | ast.ClassDef():  # errors name classes
            return [word for part in [node, *getattr(node, "names", ())] for word in _words(part)]
        case ast.ImportFrom(module, names) if not (module or "").startswith("tallybox_"):
            return _words(node) + [one.name for one in names]
        case ast.Attribute(attr=name) if in_game or not name.startswith("_"):
            return [name]  # in a game, the underscore keeps a piece's attribute out of the log
        case ast.arg(name) if in_game:  # a resolver gets its inputs by name
            return [name]
    return []


def _asks_for_a_name(node: ast.AST) -> bool:
    return isinstance(node, ast.Attribute) and node.attr == "__name__"


def _bound(source: str, nodes: list[ast.AST], bundle: str) -> Iterator[tuple[str, set[str]]]:
    """Each name that a bundle sets, with the scopes in which it is looked up by its spelling."""
    for node in nodes:
        if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store):
            yield node.attr, {_ATTRIBUTES}
    tables = [symtable.symtable(source, bundle, "exec")]
    for table in tables:
        tables += table.get_children()
        for symbol in table.get_symbols():
            if not (symbol.is_assigned() or symbol.is_imported() or symbol.is_parameter()):
                continue
            if symbol.is_global() or table is tables[0]:
                yield symbol.get_name(), {bundle}
            elif isinstance(table, symtable.Class):
                yield symbol.get_name(), {bundle, _ATTRIBUTES}
            elif symbol.is_parameter() or symbol.is_namespace():
                yield symbol.get_name(), set()
