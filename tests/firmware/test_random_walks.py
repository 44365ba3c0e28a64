"""Random play through every game and menu. Each screen is legible, and B goes back one step."""

import json
import os
import random

import pytest

from support.walker import NAMES, Walker
from tallybox_engine import games
from tallybox_host.build import pack
from tallybox_host.own_games import game_file, presets
from tallybox_host.words.wordbook import ENGINE, LANGUAGES

SEED = os.environ.get("TALLYBOX_SEED", "")  # for other walks than the usual ones


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("id", games.IDS)
def test_a_game(player, id, language):
    walker = Walker(player, language, random.Random(id + language + SEED))
    for round in range(6):
        walker.know(len(NAMES) * (round > 1))
        player.go_home()
        player.choose("game." + id)
        walker.play(60)
    player.start(id)
    player.press("b")
    player.choose("menu.rules")
    if pack.pages(ENGINE / "games" / id, language):
        walker.visit_all()
    assert not walker.faults, walker.report()
    assert len(walker.seen) > 50 and walker.steps_back > 5


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_presets(player, language):
    walker = Walker(player, language, random.Random(language + SEED))
    for name in presets.names():
        for people in (0, len(NAMES)):
            walker.know(people)
            player.go_home()
            if name != "scores":
                player.choose("home.more")
            player.choose("preset." + name)
            walker.play(40)
    assert not walker.faults, walker.report()
    assert len(walker.seen) > 200 and walker.steps_back > 20


CROWDED = """
title = "Siege"
players = [2, 7]
turns = true
marker = { name = "Crown" }
counter = [
    { name = "Commander damage", start = 120, lose_at = 0 },
    { name = "Commander dragon", start = 8 },
    { name = "Стены замка", start = 8, win_at = 10 },
    { name = "Famine", shared = true, gain = 1, lose_at = 40 },
]
end = { rounds = 12, most = "Commander dragon" }
"""


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_users_game_with_long_and_similar_names(player, language, tmp_path):
    (tmp_path / "siege.toml").write_text(CROWDED, "utf-8")
    walker = Walker(player, language, random.Random(language + SEED))
    walker.know(len(NAMES))
    game = game_file.load(tmp_path / "siege.toml")
    walker.settings.replace("own1", json.dumps(game).encode())
    walker.reset_settings()
    for _ in range(5):
        player.go_home()
        player.choose("Siege")
        walker.play(50)
    assert not walker.faults, walker.report()
    assert len(walker.seen) > 100


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_other_screens(player, language):
    walker = Walker(player, language, random.Random(language + SEED))
    walker.know(len(NAMES))
    player.start("counters")
    for item in ("test", "record", "resolve", "tools", "earlier", "people", "settings"):
        for _ in range(5 if item != "test" else 1):
            player.go_home()
            if item == "test":
                player.choose("home.settings")
            player.choose("home." + item)
            walker.read()
            walker.play(16 if item == "record" else 6, avoid=("home.test",))
            walker.reset_settings()
    assert not walker.faults, walker.report()
    assert len(walker.seen) > 50 and walker.steps_back > 5
