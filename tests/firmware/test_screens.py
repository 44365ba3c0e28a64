"""Walks the screens of every game in both languages, and reads what each one draws."""

import itertools
import random
import re

import pytest

from tallybox_device.boards.pins import KEYS
from tallybox_device.display.canvas import WIDTH
from tallybox_engine import games
from tallybox_engine.cpython.game_folders import SHIPPED
from tallybox_host.build import font, pack
from tallybox_host.text.wordbook import ENGINE, LANGUAGES, entries

GLYPHS = set(font.read_art(font.ART / "small.txt")[1])


GAMES = [ENGINE / "games" / id for id in (*SHIPPED, games.OWN)]


@pytest.mark.parametrize(
    "folder", [ENGINE, ENGINE / "games", pack.DEVICE, *GAMES], ids=lambda f: f.name
)
def test_both_languages_have_every_word_with_its_plurals(folder):
    english, russian = entries(folder, "en"), entries(folder, "ru")
    assert (folder / "en.txt").exists() and (folder / "ru.txt").exists()
    assert english.keys() == russian.keys() != set()
    assert (folder / "pages.en.txt").exists() == (folder / "pages.ru.txt").exists()
    for key in english:
        for words, forms in ((english, 2), (russian, 3)):
            assert all(len(one.split("/")) == forms for one in re.findall("<(.*?)>", words[key]))


def test_no_game_takes_a_key_of_the_devices():
    device = entries(pack.DEVICE, "en")
    for game in GAMES:
        assert not [
            key for key, text in entries(game, "en").items() if device.get(key, text) != text
        ]


def test_the_pack_gives_back_every_entry_and_the_font_has_its_glyphs(device):
    for name, data in pack.contents().items():
        assert device.app.pack.read(name) == data
        assert not device.app.pack.read(name + "?")
        assert len(data) < 4096
        assert name in font.NAMES or set(data.decode()) - {"\n"} <= GLYPHS


class Walker:
    def __init__(self, player, language):
        self.player, self.device, self.faults = player, player.device, {}
        self.seen = set()
        for item in ("home.settings", "Language", "language." + language):
            player.choose(item)
        player.press("b")

    def press(self, *keys):
        for key in keys:
            self.player.press(key)
            self.read()

    def read(self):
        texts = self.device.texts()
        self.seen.add(self.player.screen())
        self.fault(self.device.probe("missing"), "no word")
        for one in texts:
            if not (one.whole or self.device.probe("screen") == "table" or "… " in one.text):
                self.fault(one.text, "clipped")
            if not (0 <= one.x <= WIDTH - one.width and 0 <= one.y <= 65 - one.height):
                self.fault(one.text, "off the panel")
        for one, other in itertools.combinations(texts, 2):
            if all(
                max(a, b) < min(a + a_size, b + b_size)
                for a, a_size, b, b_size in (
                    (one.x, one.width, other.x, other.width),
                    (one.y, one.height - 1, other.y, other.height - 1),
                )
            ):
                self.fault(f"{one.text} / {other.text}", "overlap")

    def fault(self, text, kind):
        if text:
            self.faults.setdefault(f"{kind}: {text}", self.player.screen())

    def pick(self, rng, avoid=()):
        """Choose an item at random, or turn the dials and accept."""
        options = self.device.probe("options")
        free = [at for at, names in enumerate(options) if names[2] not in avoid]
        if free:
            self.press(*(KEYS[key] for key in self.device.probe("route", rng.choice(free)) or ()))
        else:
            self.press(*rng.choices(KEYS[:4], k=rng.randint(0, 4)))
        self.press("a")

    def visit_all(self):
        """Every item of this menu, read to its end."""
        for at in range(len(self.device.probe("options"))):
            self.press(*(KEYS[key] for key in self.device.probe("route", at)), "a")
            before = None
            while before != (before := self.player.screen()):
                self.press("right")
            self.press("b")


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("id", games.IDS)
def test_a_games_screens_fit(player, id, language):
    walker, rng = Walker(player, language), random.Random(id)
    for _ in range(8):
        player.go_home()
        player.choose("game." + id)
        for _ in range(70):
            if walker.device.probe("screen") == "home":
                break
            if walker.device.probe("screen") == "table":
                walker.press(*rng.choices(KEYS[:4], k=2), rng.choice("aab"))
            else:
                walker.pick(rng, avoid=("menu.settings", "menu.rules", "menu.home"))
                if rng.random() < 0.1:
                    walker.press("b")
    player.start(id)
    player.press("b")
    player.choose("menu.rules")
    if pack.pages(ENGINE / "games" / id, language):
        walker.visit_all()
    assert len(walker.seen) > 50
    assert not walker.faults, "\n".join(f"{fault}   IN {on}" for fault, on in walker.faults.items())


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_other_screens_fit(player, language):
    walker, rng = Walker(player, language), random.Random(1)
    player.start("counters")
    for item in ("test", "resolve", "tools", "earlier", "people", "settings"):
        for _ in range(6 if item != "test" else 1):
            player.go_home()
            if item == "test":
                player.choose("home.settings")
            player.choose("home." + item)
            walker.read()
            for _ in range(6):
                if walker.device.probe("screen") != "home":
                    walker.pick(rng)
            walker.device.app.settings.choose({"language": language, "display": "ssd1306"})
            walker.device.app.reconfigure()
    assert len(walker.seen) > 50
    assert not walker.faults, "\n".join(f"{fault}   IN {on}" for fault, on in walker.faults.items())
