"""A game's folder, put into a copy of the engine as its author would, and then used."""

import importlib
import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tallybox_engine.cpython.game_folders import SHIPPED
from tallybox_host.words.wordbook import ENGINE, entries

ROOT = Path(__file__).parents[2]
GUIDE = (ROOT / "docs" / "adding-a-game.md").read_text("utf-8")
LISTINGS = dict(re.findall(r"^`(\S+)`:\n\n```\w+\n(.*?)^```", GUIDE, re.M | re.S))
RELEASED = ROOT / "tests" / "released" / "1" / "games"
CODE, WORDS = "games/showdown/__init__.py", "games/showdown/en.txt"
STATS = "games/showdown/stats.py"


class Checkout:
    def __init__(self, folder):
        self.folder, self.engine = folder, folder / "tallybox_engine"
        shutil.copytree(ENGINE, self.engine)

    def write(self, files):
        for name, text in files.items():
            path = (self.engine if name.startswith("games/") else self.folder) / name
            path.parent.mkdir(exist_ok=True)
            path.write_bytes(text if isinstance(text, bytes) else text.encode())

    def run(self, *arguments, status=0):
        done = subprocess.run(
            [sys.executable, "-m", "tallybox_host", *map(str, arguments)],
            cwd=self.folder,  # which comes first on the path
            env=os.environ | {"PYTHONSAFEPATH": ""},
            capture_output=True,
            encoding="utf-8",
        )
        assert done.returncode == status, done.stdout + done.stderr
        return done

    def play(self, script, *options, status=0):
        return self.run("sim", "--script", script, "--seed", 1, *options, status=status)

    def figures(self, script):
        """Plays, and takes the log in. Returns each seat's figures, and what was complained of."""
        self.play(script, "--data", "device")
        told = self.run("import", "device/tallybox").stderr
        (play,) = json.loads(self.run("list", "--json").stdout)
        return [seat["figures"] for seat in play["seats"]], told


@pytest.fixture
def checkout(tmp_path):
    return Checkout(tmp_path)


@pytest.fixture(params=["cpython", "micropython"])
def interpreter(request):
    if request.param == "cpython":
        return []
    request.getfixturevalue("micropython")
    return ["--micropython"]


def test_the_guides_game_plays_in_both_languages_with_no_complaint(checkout, interpreter):
    russian = "choose Home\nchoose Settings\nchoose Language\nchoose Русский\npress b\n"
    russian += "choose Showdown\n"
    checkout.write(LISTINGS | {"both.keys": LISTINGS["showdown.keys"] + russian})
    assert not checkout.play("both.keys", *interpreter).stderr


def test_an_added_game_follows_the_shipped_ones_and_needs_no_statistics(checkout):
    first = {
        name.replace("showdown", "aaa"): text.replace("showdown", "aaa")
        for name, text in LISTINGS.items()
    }
    checkout.write(LISTINGS | first | {"games/showdown/._junk.py": b"\0\5"})
    code = "from tallybox_engine import games; print(*games.IDS)"
    printed = subprocess.check_output([sys.executable, "-c", code], cwd=checkout.folder, text=True)
    assert printed.split()[:6] == [
        "unmatched",
        "berserk",
        "bohnaparte",
        "tenno",
        "inis",
        "counters",
    ]
    assert [id for id in printed.split() if id not in SHIPPED][-1] == "showdown"
    assert printed.index("counters") < printed.index("aaa") < printed.index("showdown")
    assert checkout.figures("showdown.keys") == ([{}, {}], "")
    assert "Showdown" in checkout.run("show", "last").stdout


def test_a_game_written_to_the_released_guide_still_plays(checkout, interpreter):
    shutil.copytree(RELEASED / "siege", checkout.engine / "games" / "siege")
    code = checkout.engine / "games" / "siege" / "__init__.py"
    code.write_text(code.read_text().replace("panel=", "areas="))  # as CHANGELOG.md says
    for name in ("en.txt", "ru.txt"):
        with (checkout.engine / "games" / name).open("ab") as file:
            file.write((RELEASED / name).read_bytes())
    if interpreter:
        assert not checkout.play(RELEASED / "siege.keys", *interpreter).stderr
    else:
        assert checkout.figures(RELEASED / "siege.keys") == ([{"lost": 0}, {"lost": 5}], "")


def test_names_mean_on_the_board_what_they_mean_on_the_pc(checkout, interpreter):
    """Computed ones, one name in two files, and a list that is filled as a file loads."""
    rules = """
KINDS, BITE = [], 2
def kind(function):
    KINDS.append(function)
    return function
@kind
def wound_bite():
    return globals()["BI" + "TE"]
"""
    wound = """    from .on_demand import rules
    loser.lives -= getattr(rules, "wound_" + "bite", lambda: 0)() * len(rules.KINDS)
    loser.lives += getattr(rules, "name", BITE)"""
    files = changed("    loser.lives -= 1", wound)
    files[CODE] += "BITE = 1\n"
    checkout.write(LISTINGS | files | {"games/showdown/on_demand/rules.py": rules})
    assert not checkout.play("showdown.keys", *interpreter).stderr


def test_every_name_that_the_guide_promises_is_there():
    table = GUIDE.partition("## Names that a game may use")[2].partition("\n## ")[0]
    rows = re.findall(r"^\| `([a-z.]+)` \| (.*) \|$", table, re.M)
    assert len(rows) >= 7
    for module, names in rows:
        found = vars(importlib.import_module(f"tallybox_engine.{module}"))
        assert set(re.findall(r"\w+", names)) <= found.keys()


def test_words_as_people_type_them_read_like_clean_ones(tmp_path):
    (tmp_path / "ru.txt").write_bytes("  # a = b\r\nwall=мои\u0306\xa0{0} \r\n".encode("utf-16"))
    assert entries(tmp_path, "ru") == entries(tmp_path, "en") == {"wall": "мой {0}"}


def changed(old, new, name=CODE):
    assert old in LISTINGS[name]
    return {name: LISTINGS[name].replace(old, new)}


REFUSED = {
    '"roll" is a move of the engine': changed('("duel", duel)', '("roll", duel)'),
    'two moves are called "duel"': changed('("duel", duel)', '("duel", duel), ("duel", end)'),
    "must be the name of its folder": changed('"showdown"', '"shootout"'),
    'Fighter has the kind "seat"': changed('"fighter"', '"seat"'),
    "__init__.py, line 1: NameError": changed("from ...ask", "oops\nfrom ...ask"),
    "imports typing, which MicroPython lacks": changed("from ...ask", "import typing\nfrom ...ask"),
    "play changes SEEN in __init__.py": changed(
        "def duel(table, ask):\n", "SEEN = []\ndef duel(table, ask):\n    SEEN.append(1)\n"
    ),
    "play changes duels in more.py": {
        "games/showdown/more.py": "duels = 0\ndef count():\n    global duels\n    duels += 1"
    }
    | changed("    loser.lives -= 1", "    from .more import count\n    count()"),
    "games/other needs an __init__.py": {"games/other/rules.py": ""},
    'starts with "own"': {"games/owners/__init__.py": LISTINGS[CODE]},
}


@pytest.mark.parametrize("told", REFUSED)
def test_a_game_that_cannot_work_is_refused_by_name(checkout, told):
    checkout.write(LISTINGS | REFUSED[told])
    said = checkout.run("flash", "--to", "root", status=1).stderr
    assert told in said and len(said.splitlines()) <= 2
    assert not (checkout.folder / "root").exists()


def test_lesser_mistakes_are_named_together_and_the_game_still_runs(checkout):
    words = LISTINGS[WORDS].replace("whom =", "who =").replace("rolled {0}", "rolled {1}")
    files = changed('    table.note("loses", name(loser))\n', "") | {
        WORDS: words + "star = ☂\nhome.title = Mine\n",
        "games/showdown/ru.txt": words.replace("move.duel", "move.dual").encode("utf-16"),
        STATS: "COMBATS = ('dual',)\ndef figures(table, moves):\n    return table.oops\n",
    }
    checkout.write(LISTINGS | files | {"short.keys": "start showdown"})
    said = checkout.play("short.keys").stderr
    for told in (
        "en.txt lacks the word whom",
        "ru.txt lacks the word move.duel",
        "the word draw does not fit",
        "the screen has no ☂",
        "home.title would replace",
        "the move duel calls no table.note()",
        "stats.py, line 3: AttributeError",
        "COMBATS in stats.py has dual",
    ):
        assert told in said


@pytest.mark.parametrize(
    ("stats", "told"),
    [
        ("def figures(table, moves):\n    1 / 0", "line 2: ZeroDivision"),
        ("def (", "line 1: Syntax"),
    ],
)
def test_an_error_in_stats_is_named_and_the_play_is_kept(checkout, stats, told):
    checkout.write(LISTINGS | {STATS: stats})
    figures, said = checkout.figures("showdown.keys")
    assert figures == [{}, {}] and f"games/showdown/stats.py, {told}" in said
