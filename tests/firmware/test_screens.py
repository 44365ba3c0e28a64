"""The words and glyphs that the screens are drawn from."""

import re

import pytest

from tallybox_engine import games
from tallybox_engine.cpython.game_folders import SHIPPED
from tallybox_host.build import font, pack
from tallybox_host.words.wordbook import ENGINE, entries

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
        assert name.split()[0] in font.NAMES or set(data.decode()) - {"\n"} <= GLYPHS
