"""The canvas's labels, the pack's words, and which columns go to the panel."""

from types import SimpleNamespace

import pytest

from tallybox_device.display.canvas import Canvas
from tallybox_device.display.refresher import Refresher
from tallybox_device.storage.pack import Pack
from tallybox_engine.words import Words
from tallybox_host.build.pack import contents, install_pack


@pytest.fixture
def pack(tmp_path):
    install_pack(tmp_path)
    pack = Pack(f"{tmp_path}/")
    yield pack
    pack.file.close()


@pytest.fixture
def canvas(pack):
    canvas = Canvas(pack, None)
    canvas.words = Words({"hero": "King Arthur | Arthur", "coins": "{0} coins"}.get)
    return canvas


def test_a_games_own_word_comes_before_everybodys(pack):
    for name, template in contents().items():
        if name.startswith("ru "):
            _, game, key = name.split(" ", 2)
            assert pack.words("ru", game)(key) == template.decode()
    assert pack.words("ru", "unmatched")("game.inis") == pack.words("ru", "")("game.inis") != ""
    assert pack.words("ru", "inis")("medusa") == pack.words("ru", "")("medusa") == ""


def test_a_label_is_the_long_form_or_the_short_one_or_its_start(canvas):
    for room, text in [(128, "King Arthur"), (40, "Arthur"), (20, "Art.")]:
        assert canvas.label("hero", room)[3] == text


def test_a_number_takes_the_largest_digits_that_fit(canvas):
    sizes = [canvas.number("20", *box)[2] for box in ((60, 32), (60, 12), (30, 32), (12, 32))]
    assert sizes == [32, 12, 26, 9]


def test_only_the_columns_from_the_first_change_to_the_last_are_sent():
    writes, pixels = [], bytearray(1024)
    display = SimpleNamespace(
        start=lambda *_: None,
        light=lambda _: None,
        write=lambda page, column, data: writes.append((page, column, bytes(data))),
    )
    panel = Refresher(display, pixels)
    panel.update(0, 1, 255)
    assert writes == [(page, 0, bytes(128)) for page in range(8)]
    writes.clear()
    pixels[0] = pixels[128 + 5] = pixels[128 + 7] = pixels[1023] = 0x80
    panel.update(1, 1, 255)
    assert writes == [(0, 0, b"\x80"), (1, 5, b"\x80\x00\x80"), (7, 127, b"\x80")]
