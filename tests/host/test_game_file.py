"""Reading a user's game file: as people save it, and with the mistakes that they make."""

import random
import re
from pathlib import Path

import pytest

from support.fuzzing import spoiled
from tallybox_host.own_games import presets
from tallybox_host.own_games.game_file import load
from tallybox_host.problem import Problem

ROOT = Path(__file__).parents[2]
MANUAL = (ROOT / "docs" / "own-games.md").read_text("utf-8")
FULL = re.findall(r"```toml\n(.*?)```", MANUAL, re.DOTALL)[-1]


def loaded(tmp_path, data):
    path = tmp_path / "mine.toml"
    path.write_bytes(data if isinstance(data, bytes) else data.encode())
    return load(path)


def test_an_example_gives_plain_data():
    assert load(ROOT / "examples" / "games" / "magic.toml") == {
        "title": "Magic",
        "players": [2, 6],
        "counters": [
            {"name": "Life", "start": [20, 40, 30, 25], "min": -999, "max": 9999, "lose_at": 0},
            {"name": "Poison", "start": [0], "min": 0, "max": 9999, "lose_at": 10},
        ],
        "marker": "Monarch",
    }


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r\n").encode("utf-16"),
        lambda text: text.encode("utf-16-be"),
        lambda text: f"```toml\n{text}```\n",
        lambda text: text.replace("\n", "\r"),
        lambda text: re.sub(r"(?m)^\[*\w+", lambda found: found[0].upper(), text),
        lambda text: text.replace("[[counter]]", "[[Counter]]", 1),
        lambda text: text.replace("true", "True").replace('"attacker"', '"Attacker"'),
        lambda text: text.replace("true", "yes").replace("lose_at", "lose-at"),
        lambda text: re.sub(r'= "(.*?)"', r"= “\1”", text),
        lambda text: text.replace(" = ", "\xa0=\t").replace("\n", "  \n\n  "),
        lambda text: re.sub(r"= (\d+)", r'= "\1"', text).replace("[2, 4]", '"2–4"'),
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(tmp_path, saved):
    assert saved(FULL) != FULL
    assert loaded(tmp_path, saved(FULL)) == loaded(tmp_path, FULL)


def test_names_are_kept_and_also_spelt_for_the_font(tmp_path):
    game = loaded(tmp_path, 'title = "Poke\u0301mon Ёж"\n[counter]\nname = "Énergie ⚡"')
    assert (game["title"], game["shown"]) == ("Pokémon Ёж", "Pokemon Ёж")
    assert game["counters"][0]["name"] == "Energie"


def test_without_players_it_takes_as_many_as_fit(tmp_path):
    counters = [f'[[counter]]\nname = "{name}"\n' for name in "ABCDEF"]
    games = [loaded(tmp_path, 'title = "T"\n' + "".join(counters[:n])) for n in (3, 4, 6)]
    assert [game["players"] for game in games] == [[1, 8], [1, 6], [1, 4]]


T, C = 'title = "T"\n', '[[counter]]\nname = "A"\n'
M, ROUNDS, RIVALS = '[[move]]\nname = "M"\n', 'sheet = "rounds"\n', "per_opponent = true\n"
FIRE = '[[condition]]\nname = "Fire"\n'


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", r"title is missing.\nWrite one line"),
        (T, r"counter is missing.\nAdd the line \[\[counter"),
        ("title = Magic\n", r"line 1: title = Magic\n.* double quotes"),
        (T + T, r"line 2: .*\nThis is given twice"),
        (T + 'Title = "U"\n', "title is given twice"),
        ('title = "a\\u001b[2J"\n' + C, "title cannot be"),
        (f'title = "{"x" * 41}"\n', r"title has 41 characters.\nShorten it to 40"),
        (T + "players = 9\n" + C, r"players cannot be 9.\n.* from 1 to 8"),
        (T + "players = true\n" + C, "players cannot be .true"),
        (T + "counter = 5\n", r"counter is not a section.\nWrite \[\[counter"),
        (T + C + "strat = 1", r"counter 1: strat is not a key here.\nDid you mean start\?"),
        (T + C + "players = 2", "above the first"),
        (T + C + "start = 1.5", r'counter "A": start cannot be 1.5'),
        (T + C + "start = []", "start cannot be"),
        (T + C + "start = -1", "start is -1, which is below min, 0"),
        (T + C + "max = 100000", "from -99999 to 99999"),
        (T + C + "min = 5\nmax = 5", "Make max the larger"),
        (T + C + "max = 9\nwin_at = 10", "win_at is 10, which is above max, 9"),
        (T + C + "lose_at = 0", "could be over as it starts"),
        (T + C + "win_at = 5\nlose_at = 9", "same side of start"),
        (T + C + 'shared = "maybe"', "Write true or false"),
        (T + "turns = true\n" + C + ROUNDS, "turns does not go with a sheet of rounds"),
        (T + C + "step = 0", "from 1 to 1000"),
        (T + C + "start = 1\nby_seat = [1, 2]", "by_seat does not go with start"),
        (T + C + "by_seat = [1, -2]", "by_seat is -2, which is below min"),
        (T + C + "by_seat = [1, 5]\nlose_at = 3", "could be over as it starts"),
        (T + C + "per_opponent = true\nshared = true", "per_opponent does not go with shared"),
        (T + "players = 8\n" + C + RIVALS + "minor = true", "over 48 counters in all.\n.* up to 7"),
        (T + C + RIVALS + C.replace("A", "B") + RIVALS, "is one of two with per_opponent"),
        (T + C + RIVALS + "[combat]", "counter is kept per opponent"),
        (T + C + RIVALS + '[end]\nmost = "A"', "names a per_opponent counter"),
        (T + C + 'sheet = "Coins"', 'Write "rounds", or categories'),
        (T + C + f"sheet = {list('ABCDEFGHIJKLM')}", "lists 13 names.\nList from 1 to 12"),
        (T + C + 'sheet = ["Coins", "coins"]', 'has "coins" twice'),
        (T + C + f'sheet = ["{"x" * 17}"]', f'Shorten "{"x" * 17}" to 16'),
        (T + C + ROUNDS + C.replace("A", "B") + ROUNDS, 'counter "B": sheet follows'),
        (T + C + "[end]\ntarget = 5", "target has no counter"),
        (T + C + ROUNDS + "[end]\ntarget = 0", "target cannot be 0"),
        (T + C + ROUNDS + M + 'add = "A"', "does not go with a sheet of rounds"),
        (T + C + M, 'move "M": add and take are both missing'),
        (T + C + M + 'take = ["A", "B"]', 'take cannot be .*\nWrite "A"'),
        (T + C + M + 'take = "A"\nadd = "A"', "add and take both name A"),
        (T + C + M + 'take = "A"\nto = "all"', '"player" or "opponent" or "others" or "holder"'),
        (T + C + M + 'take = "A"\nto = "holder"', "to needs a marker"),
        (T + C + M + 'take = "A"\namount = -3', "from 1 to 9999"),
        (T + C + M + 'take = "A"\neach_turn = true', "needs a fixed amount"),
        (T + C + RIVALS + M + 'add = "A"', "not their own opponent"),
        (T + C + (M + 'add = "A"\n') * 2, "reads like an earlier move's"),
        (T + C + C.replace("A", "á"), "reads like an earlier counter's"),
        (T + C * 7, r"is given 7 times.\nKeep at most 6"),
        (T + "players = 7\n" + "".join(C.replace("A", n) for n in "ABCD"), "up to 6 players"),
        (T + C + "[marker]", r"\[marker\]: name is missing"),
        (T + C + '[combat]\ncounter = "B"', "counter cannot be 'B'.\nWrite \"A\""),
        (T + C + '[combat]\nties = "me"', '"defender" or "attacker" or "nobody"'),
        (T + C + '[end]\nmost = "A"\nleast = "A"', "both given"),
        (T + C + 'shared = true\n[end]\nmost = "A"', "names a shared counter"),
        (T + C + "[[foe]]\nname = 'Rat'", 'foe "Rat": health is missing'),
        (T + C + "[[foe]]\nname = 'Rat'\nhealth = 1000", "from 1 to 999"),
        (T + C + "[[foe]]\nname = 'Rat'\nhealth = 1\n" * 2, "reads like an earlier foe's"),
        (T + "foes = true\n" + C + "shared = true", "foes needs a counter for each player"),
        (T + "foes = true\n" + C + ROUNDS, "foes does not go with a sheet counter"),
        (
            T + "foes = true\nplayers = 7\n" + C,
            "over 6 players beside foes.*\nAllow up to 6 players.$",
        ),
        (T + "initiative = true\n" + C, 'Write "highest" or "lowest"'),
        (
            T + "initiative = 'lowest'\nturns = false\n" + C,
            "turns is false, but there is initiative",
        ),
        (T + C + FIRE + "max = 10", 'condition "Fire": max cannot be 10'),
        (T + C + M + "take = 'A'\nper = 'Fire'", "per needs a condition"),
        (T + C + FIRE + M + "take = 'A'\nper = 'Fire'", "per needs each_turn"),
        (T + C + FIRE + M + "take = 'A'\nper = 'Ice'\neach_turn = true", 'Write "Fire"'),
        (
            T + C + "start = 5\nmax = 30\nper_player = true",
            "for 8 players: start is 40, which is above",
        ),
        (T + C + "start = 5\nlose_at = 9\nper_player = true", "could be over as it starts"),
        (T + C + "shared = true\n[bank]", r"\[bank\]: counter is a shared one"),
        (T + C + "[combat]\nsides = 8", "sides needs dice"),
        (T + C + "[combat]\ndice = [3, 11]", "from 0 to 10"),
        (T + C + "[combat]\ndice = [0, 1]", "dice gives the attacker none"),
        (T + C + "[combat]\ndice = 3\ncompare = 'hits'", "hit is missing"),
        (T + C + "[combat]\ndice = 3\nhit = 7", "from 1 to 6"),
        (T + C + "shared = true\n[combat]\ndice = 3", "counter is shared"),
        (T + C + "[end]\nrounds = 0", "from 1 to 999"),
        pytest.param("#" * 40_000, "over 32 kB", id="large"),
        pytest.param("title = " + "[" * 9000, "not TOML", id="deep"),
        pytest.param("title = 0x" + "f" * 9000, "not TOML", id="huge number"),
        pytest.param("a" + ".a" * 15_000 + " = 1", "line 1 has over 100 dots", id="dotted"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "is not text"),
    ],
)
def test_a_mistake_gets_the_file_the_key_and_the_fix(tmp_path, text, message):
    with pytest.raises(Problem, match=message) as caught:
        loaded(tmp_path, text)
    lines = str(caught.value).splitlines()
    assert "mine.toml" in lines[0] and len(lines) <= 2 and all(map(str.isprintable, lines))


def test_any_spoiled_file_loads_or_gets_a_message(tmp_path):
    rng, refused = random.Random(1), 0
    for _ in range(500):
        try:
            assert loaded(tmp_path, spoiled(rng, FULL.encode()))["counters"]
        except Problem as problem:
            refused += 1
            assert len(str(problem).splitlines()) <= 2
    assert 200 < refused < 500


FULL_IN_WORDS = [
    "Siege. Players: 2-4, in turns.",
    "Walls: for each player, starts at 12 or 20, from 0 to 20, loses at 0 or less.",
    "Gold: for each player, starts by seat at 0, then 1, from 0 to 9999, +2 each turn.",
    "Spies: for each player against each opponent, starts at 0, from 0 to 9999, "
    "hidden at 0, loses at 5 or more.",
    "Famine: shared, starts at 0, from 0 to 9999, +1 each turn, loses at 40 or more.",
    "Marker: Crown, which the first player holds at the start.",
    "Combat damages Walls. Ties are won by: attacker.",
    "Bribe: Spies +N for one opponent, where N is entered, paid from the player's Gold.",
    "Tribute: Walls +1 and Gold +1 for the marker's holder, as their turn begins.",
    "The game ends after round 8.",
    "The most Gold wins.",
]


def test_check_needs_no_device_and_tells_the_manuals_example(tmp_path, run, refused):
    loaded(tmp_path, FULL)
    assert run("games", "check", "mine.toml").out.splitlines() == FULL_IN_WORDS
    assert run("games", "check", "mine.toml", "--json").json() == loaded(tmp_path, FULL)
    assert "Cannot read" in refused("games", "check", "missing.toml")
    assert "Cannot read" in refused("games", "add", tmp_path)


@pytest.mark.parametrize("typed", ["king-of-tokyo", "King of Tokyo", "7 wonders", "scores"])
def test_check_takes_a_preset_by_name_and_says_where_to_copy_it_from(run, typed):
    path = Path(run("games", "check", typed).out.splitlines()[-1].split(" copy ")[1])
    assert run("games", "check", typed, "--json").json() == load(path)


def test_an_unknown_preset_lists_the_known(refused):
    assert "boss-fight, commander" in refused("games", "check", "comander")


@pytest.mark.parametrize("name", presets.names())
def test_every_word_of_a_preset_is_in_russian_too(name):
    game = presets.in_language(name, "ru")
    words = [part["name"] for part in presets.named_parts(game)]
    words += [word for one in game["counters"] for word in one.get("sheet", [])]
    assert not [word for word in [*words, game.get("marker", "я")] if word.isascii()]
    assert presets.in_language(name, "en") == load(presets.path_of(name))
    assert game["title"] == load(presets.path_of(name))["title"]
