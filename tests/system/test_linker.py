"""What the linker builds does on MicroPython what its source does on CPython, or is refused."""

import re
import subprocess
import sys

import pytest

from benchmarks.replay import write_files
from tallybox_host.build import board_files
from tallybox_host.build.linker import Linker
from tallybox_host.problem import Problem


@pytest.fixture
def link(tmp_path, monkeypatch):
    """Takes each file of the package `box` by its name, with __ for a slash. It joins folders."""

    def link(init="", **files):
        for name, text in {"init": init, **files}.items():
            path = name.replace("__", "/").replace("init", "__init__") + ".py"
            path = tmp_path / "source" / "box" / path
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(text if isinstance(text, bytes) else text.encode())
        monkeypatch.syspath_prepend(tmp_path / "source")
        modules = board_files.modules_in(tmp_path / "source" / "box")
        return board_files.linked(Linker(modules, {one.name: one.package for one in modules}))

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
    "one module imported in two files": {
        "init": "from .a import f\nimport math\nprint(f() == math.pi)",
        "a": "import math\ndef f(): return math.pi",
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
    (f"N {BOTH}", "N = 1", "N = 2"),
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


def test_what_is_for_the_pc_stays_there(link):
    names = ["a", "s__init", "s__b", "s__cpython__d", "games__g__stats", "a copy"]
    files = link(**{name: f"n{at} = 1" for at, name in enumerate(names)})
    assert files.keys() == {"box/__init__.mpy", "box/s.mpy"}


def test_imports_do_not_nest_deeper_than_two(link, tmp_path, micropython):
    files = {f"s{n}__init": f"from ..s{n + 1} import n\nprint({n})" for n in range(4)}
    write_files(tmp_path / "board", link("from .s0 import n", **files, s4__init="n = 1 / 0"))
    run = subprocess.run(
        [micropython, "-c", "import box"], cwd=tmp_path / "board", capture_output=True
    )
    assert re.findall(r'File "(box.*)"', (run.stdout + run.stderr).decode()) == ["box", "box.s4"]


def test_files_are_joined_if_they_are_always_loaded_together():
    bundles = board_files.firmware_linker().bundles
    home = {one.name.partition(".")[2]: name for name in bundles for one in bundles[name]}
    assert home["loop"] == home["input.keys"] == home["flows.main"] == "tallybox_device.app"
    assert home["games.inis"] == home["games.inis.island"] == "tallybox_engine.games.inis"
    assert home["serial.verbs"] == home["serial.server"] == "tallybox_device.server"
    assert home["games.own.setup"] == "tallybox_engine.own_setup"
    assert home["games.unmatched.roster"] == home["games.unmatched.setup"]
    assert home["games.unmatched.setup"] != home["games.unmatched"]


def test_the_released_pc_tool_knows_main_as_its_own():
    assert b"from tallybox_device.app import App" in board_files.firmware()["main.py"]
