"""The canvas's kept labels, the pack's words, and which columns go to the panel."""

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
    canvas.speak(Words({"hero": "King Arthur | Arthur", "coins": "{0} coins"}.get))
    return canvas


def draw(canvas, *phrases):
    canvas.clear()
    labels = [canvas.label(phrase) for phrase in phrases]
    canvas.finish()
    return labels


def test_a_games_own_word_comes_before_everybodys(pack):
    for name, template in contents().items():
        if name.startswith("ru "):
            _, game, key = name.split(" ", 2)
            assert pack.words("ru", game)(key) == template.decode()
    assert pack.words("ru", "unmatched")("game.inis") == pack.words("ru", "")("game.inis") != ""
    assert pack.words("ru", "inis")("medusa") == pack.words("ru", "")("medusa") == ""


def test_a_kept_label_is_not_used_where_it_does_not_fit(canvas):
    for room, text in [(128, "King Arthur"), (40, "Arthur"), (20, "Art."), (128, "King Arthur")]:
        assert canvas.label("hero", room)[3] == text


def test_a_phrase_is_not_taken_for_another_with_its_room(canvas):
    assert canvas.label(("coins", 20))[3] == "20 coins"
    assert canvas.label(["coins", 20])[3] == "20 coins"
    assert canvas.number("20", 60, 32)[2] == 32
    assert canvas.number("20", 60, 12)[2] == 12


@pytest.mark.parametrize("roomy", [False, True])
def test_labels_outlast_their_screen_only_where_there_is_room(canvas, roomy):
    canvas.roomy = roomy
    [first] = draw(canvas, "hero")
    assert draw(canvas, "hero")[0] is first
    draw(canvas, 1, 2, 3)
    assert (draw(canvas, "hero")[0] is first) == roomy


def test_even_a_roomy_canvas_lets_labels_go(canvas):
    canvas.roomy = True
    [first] = draw(canvas, "hero")
    for number in range(100):
        draw(canvas, number)
    [second] = draw(canvas, "hero")
    canvas.forget()
    assert first is not second is not draw(canvas, "hero")[0]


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
