"""What the linker builds does on MicroPython what its source does on CPython, or is refused."""

import subprocess
import sys

import pytest

from tallybox_host.build import board_files
from tallybox_host.problem import Problem


@pytest.fixture
def link(tmp_path, monkeypatch):
    """Takes each file of the package `box` by its name, with __ for a slash."""

    def link(init="", **files):
        for name, text in {"init": init, **files}.items():
            path = name.replace("__", "/").replace("init", "__init__") + ".py"
            path = tmp_path / "source" / "box" / path
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(text if isinstance(text, bytes) else text.encode())
        monkeypatch.syspath_prepend(tmp_path / "source")
        return board_files.linked(board_files.by_folders([tmp_path / "source" / "box"]))

    yield link
    for name in [name for name in sys.modules if name.partition(".")[0] == "box"]:
        del sys.modules[name]


SAME = {
    "a builtin's name that no other file uses": {
        "init": "from .a import f\nfrom . import b\nprint(f(), b.g(2))",
        "a": "round = 3\ndef f(): return round",
        "b": "def g(round): return round",
    },
    "equal fixed values": {
        "init": "from .a import f\nN = 2\nT = ('x', -1)\nprint(f(), N, T)",
        "a": "N = 2\nT = ('x', -1)\ndef f(): return N, T",
    },
    "statements that share a line": {
        "init": "s = 'я'; from .a import f; N = 1; print(s, N)\nif f(): from .a import f as g\ng()",
        "a": "def f(): print('f'); return 1",
    },
    "a constant that is set again": {"init": "N = 1\nN = 2\nM = 1\nM += 1\nprint(N, M)"},
    "a constant's name in other scopes": {
        "init": "from .a import f, K\nN = 1\nM = 2\nprint(f(N=5), K.M, N, M)",
        "a": "def f(N): return N\nclass K:\n    M = 7",
    },
    "a constant that another file changes": {
        "init": "from . import a\na.N = 5\nprint(a.f())",
        "a": "N = 1\ndef f(): return N",
    },
    "a private constant below its use": {"init": "def f(): return _N\n_N = 3\nprint(f())"},
    "a private constant in another folder": {
        "init": "from .b import a\nfrom .b.a import _N\nprint(_N, a._M)",
        "b__init": "",
        "b__a": "_N = 3\n_M = 4",
    },
    "one name for two constants": {
        "init": "from . import a, b\nfrom .a import N\nprint(N, a.f(), b.N.to_bytes(1, 'big'))",
        "a": "N = -1\ndef f(): return N ** 2",
        "b": "N = 1 + 1",
    },
    "a constant that is passed on, and asked for by its spelling": {
        "init": "from .s import b\nfrom .s.b import M, K as k\nprint(M, getattr(b, 'N'), f'{k}')",
        "s__init": "",
        "s__a": "M, N, K = 'm', None, 3",
        "s__b": "from .a import K, M, N",
    },
    "a file's name for another thing": {
        "init": "from . import a\nclass K:\n    N = 2\ndef f(a): return a.N\nprint(f(K), a.N)",
        "a": "N = 1",
    },
    "one import in two files": {
        "init": "from .a import f\nfrom math import e, pi\nprint(f() == pi > e)",
        "a": "from math import pi\ndef f(): return pi",
    },
    "an import inside a function": {
        "init": "from . import a\ndef g():\n    from .a import N as M\n    N = 9\n    return M, N\n"
        "def h(N):\n    from .a import N\n    return N\nprint(g(), h(0))",
        "a": "N = 1",
    },
    "files that fill one list": {
        "init": "from . import z, b, a\nprint(a.ALL)",
        "a": "ALL = []",
        "b": "from .a import ALL\nALL.append('b')",
        "z": "from .y import ALL\nALL.append('z')",
        "y": "from .a import ALL",
    },
    "no docstring before a block for the type checker": {
        "init": "x = 1\nTYPE_CHECKING = False\nif TYPE_CHECKING:\n    import typing\n"
        "if not TYPE_CHECKING:\n    print(x)"
    },
    "as Notepad saves it, with a page break": {
        "init": b"\xef\xbb\xbf# \x0c\r\nfrom .a import (\r\n    N,\r\n)\r\nprint(N)",
        "a": "# \u2028\nN = 1",
    },
    "a fixed value from the PC": {
        "init": "from .cpython.found import NAMES\nprint(NAMES)",
        "cpython__found": "import pathlib\nNAMES = pathlib.PurePosixPath('a/b').parts",
    },
    "a file that loads on demand": {
        "init": "N = 1\ndef f():\n    from .on_demand.x import N\n    return N\nprint(f(), N)",
        "on_demand__init": "",
        "on_demand__x": "N = 2",
    },
    "a stats.py that is no game's": {"init": "from .stats import f\nf()", "stats": "f = print"},
}


@pytest.mark.parametrize("files", SAME.values(), ids=SAME)
def test_it_does_the_same_on_both_interpreters(files, link, tmp_path, micropython):
    for name, data in link(**files).items():
        (tmp_path / "board" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "board" / name).write_bytes(data)
    printed = [
        subprocess.check_output([*program, "-c", "import box"], cwd=tmp_path / folder)
        for program, folder in (([sys.executable, "-SXutf8"], "source"), ([micropython], "board"))
    ]
    assert printed[0] == printed[1] != b""


BOTH = "is defined in both box/a.py and box/b.py"
REFUSED = [
    ("round in box/a.py hides the builtin that box/b.py", "round = 1", "f = lambda: round(1.5)"),
    ("max in box/a.py hides", "def max(): pass", "class K:\n    n = max(1, 2)"),
    ("pow in box/a.py hides", "from math import pow", "n = pow(2, 2)"),
    ("id in box/a.py hides", "for id in (1, 2): pass", "n = id(1)"),
    (f"SEEN {BOTH}", "SEEN = []", "SEEN = []"),
    (f"SEEN {BOTH}", "SEEN = ([], 1)", "SEEN = ([], 1)"),
    (f"SEEN {BOTH}", "SEEN: set = set()", "SEEN: set = set()"),
    (f"n {BOTH}", "n = 0\ndef f():\n    global n\n    n += 1", "n = 0"),
    (f"n {BOTH}", "n = 0\nn += 1", "n = 0"),
    (f"n {BOTH}", "n = 0", "from .a import n\nn = 0\ndel n"),
    (f"N {BOTH}", "N = (1,)", "N = (2,)"),
    (f"N {BOTH}", "N = 1", "N = 2\ns = f'{N}'"),
    (f"f {BOTH}", "def f(): pass", "if True:\n    def f(): pass"),
    (f"json {BOTH}", "import json", "json = 1"),
    (
        "n is imported by box/b.py, and set again in box/a.py",
        "n = 0\ndef f():\n    global n\n    n = 1",
        "from .a import n",
    ),
    ("box/b.py, line 1: `import \\*`", "n = 1", "from .a import *"),
    ("box/b.py, line 2: the board has no module box.a", "n = 1", "\nimport box.a"),
    ("box/b.py, line 1: box.gone is not on the board", "", "from .gone import n"),
    ("circle: box.a -> box.b -> box.a", "from .b import m\nn = 1", "from .a import n\nm = 1"),
    ("box/b.py, line 2: MicroPython cannot compile", "n = 1\n\n", "\nmatch 1:\n    case 1: pass"),
    ("box/b.py, line 2: invalid syntax", "", "\nn = = 1"),
    ("box/b.py is not UTF-8", "", "\n\nn = 'я'".encode("cp1251")),
]


@pytest.mark.parametrize(("told", "a", "b"), REFUSED)
def test_what_would_mean_something_else_is_refused_by_name(link, told, a, b):
    with pytest.raises(Problem, match=told):
        link(a=a, b=b)


@pytest.mark.parametrize(
    ("told", "files"),
    [
        ("sub is defined in both box/sub and box/a.py", {"a": "sub = 1", "sub__init": "n = 1"}),
        (
            "folders import each",
            {"a": "from .s.b import n", "c": "m=1", "s__b": "from ..c import m"},
        ),
        (
            "a is both a file and a name",
            {"init": "a = 1", "a": "n = 1", "s__b": "from .. import a"},
        ),
        ("so f is not", {"a": "from .cpython.x import f", "cpython__x": "def f(): pass"}),
    ],
)
def test_what_folders_would_confuse_is_refused_by_name(link, told, files):
    with pytest.raises(Problem, match=told):
        link(**files)


def test_the_folders_decide_the_boards_files(link):
    names = [
        "a",
        "s__init",
        "s__b",
        "s__on_demand__c",
        "s__cpython__d",
        "games__g__stats",
        "a copy",
    ]
    files = link(**{name: f"n{at} = 1" for at, name in enumerate(names)})
    assert files.keys() == {"box/__init__.mpy", "box/s.mpy", "box/s_on_demand_c.mpy"}


def test_a_constant_costs_no_name(link):
    files = link("from .s.a import LIMIT\ndef f(): return LIMIT", s__a="LIMIT = 3\ndef g(): pass")
    assert b"LIMIT" not in b"".join(files.values())


def test_the_folders_that_main_starts_with_are_one_module():
    files = {name for name in board_files.firmware() if "on_demand" not in name}
    assert {name for name in files if name.startswith("tallybox_device/")} == {
        "tallybox_device/__init__.mpy",
        "tallybox_device/serial.mpy",
    }


def test_the_released_pc_tool_knows_main_as_its_own():
    assert b"from tallybox_device.app import App" in board_files.firmware()["main.py"]
