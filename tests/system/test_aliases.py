"""Aliases save MicroPython's table of names, and change nothing that a program does."""

import re
import subprocess

import pytest

from tallybox_host.build import aliases, board_files
from tallybox_host.sim import interpreter

pytestmark = pytest.mark.usefixtures("micropython")

PROGRAMS = {
    "names across folders": (
        {
            "__init__": "from .sub import twice, Base\n"
            "class Child(Base):\n"
            "    def __init__(self, first, second):\n"
            "        super().__init__(first); self._mine = second\n"
            "    def _both(self): return self._mine, self._theirs\n"
            "print(Child(1, twice(1))._both())",
            "sub/__init__": "def twice(number): return helper(number, number)\n"
            "def helper(left, right): return left + right\n"
            "class Base:\n    def __init__(self, value): self._theirs = value",
        },
        "(2, 1)",
    ),
    "names asked for by their spelling": (
        {
            "__init__": "from . import sub\n"
            "class Thing:\n    _hidden = 4\n"
            "def add(one, other, **more): return one + other, more\n"
            "print(add(1, other=2, extra=3), add(**{'one': 1, 'other': 1}),"
            " [getattr(sub, name)() for name in 'five six'.split()], getattr(Thing, '_hidden'))",
            "sub/__init__": "def five(): return 5\ndef six(): return 6",
        },
        "(3, {'extra': 3}) (2, {}) [5, 6] 4",
    ),
    "a function's own name": (
        {"__init__": "def attack(): pass\nprint(attack.__name__, globals()['att' + 'ack'[:]]())"},
        "attack None",
    ),
    "an alias that the program uses itself": (
        {"__init__": "from math import acos\ndef mine(): return acos(1)\nprint(mine())"},
        "0.0",
    ),
    "a game's inputs and its pieces' own attributes": (
        {
            "__init__": "from .games import show\nshow()",
            "games/__init__": "class Piece: pass\n"
            "def solve(attack_life): return attack_life\n"
            "def show():\n"
            "    piece = Piece(); piece._memo = 1\n"
            "    print(solve(**{f'{side}_life': 2 for side in ['attack']}), piece.__dict__)",
        },
        "2 {'_memo': 1}",
    ),
}


def on_micropython(folder, files, code):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    run = subprocess.run([interpreter.find(), "-c", code], cwd=folder, capture_output=True)
    return (run.stdout + run.stderr).decode().strip()


@pytest.mark.parametrize("name", PROGRAMS)
def test_a_program_does_the_same_under_aliases(tmp_path, name):
    sources, printed = PROGRAMS[name]
    for file, text in sources.items():
        path = tmp_path / "source" / "tallybox_x" / (file + ".py")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
    files = board_files.linked(board_files.by_folders([tmp_path / "source" / "tallybox_x"]), [])
    assert on_micropython(tmp_path, files, "import tallybox_x") == printed
    assert not re.search(b"helper|_theirs|second", b"".join(files.values()))


def test_no_alias_takes_room_in_the_table_of_names(tmp_path):
    code = f"import micropython as m; m.qstr_info()\nfor n in {' '.join(aliases.IN_ROM)!r}.split():"
    before, after = on_micropython(tmp_path, {}, code + " hasattr(m, n)\nm.qstr_info()").split("\n")
    assert before == after


def test_a_traceback_gets_its_files_and_functions_back(tmp_path):
    code = "import tallybox_engine as e\ne.Table().restore([[0, 'game', {'': 1}]])"
    told = board_files.in_source(on_micropython(tmp_path, board_files.firmware(), code))
    assert re.search(r'File "tallybox_engine/table.py", line \d+, in _is_field\nIndexError', told)
