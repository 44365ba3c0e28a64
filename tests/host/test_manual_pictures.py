"""docs/img/make.py"""

from pathlib import Path

import pytest
from PIL import Image

from docs.img import make
from tallybox_host.problem import Problem


def test_a_shot_is_the_panel_enlarged(tmp_path, player):
    keys = tmp_path / "duel.keys"
    keys.write_text("start unmatched\nshot docs/img/duel.png\n")
    assert make.play(keys, tmp_path) == [Path("docs/img/duel.png")]
    picture = Image.open(tmp_path / "docs/img/duel.png").convert("L")
    player.start("unmatched")
    assert picture.size == (384, 192)
    small = picture.resize((128, 64), Image.Resampling.NEAREST).point(lambda v: 255 * (v > 127))
    assert small.tobytes() == b"".join(player.device.oled.rows())


def test_a_shot_outside_the_manual_is_refused(tmp_path):
    keys = tmp_path / "stray.keys"
    keys.write_text("shot elsewhere.png\n")
    with pytest.raises(Problem, match=r"stray\.keys, line 1: .*docs/img/NAME\.png"):
        make.play(keys, tmp_path)


def test_the_opening_picture_is_the_device_alone(tmp_path, chromium):
    make.play(make.ROOT / "docs/img/device.keys", tmp_path)
    picture = Image.open(tmp_path / "docs/img/device.png")
    assert 2 < picture.width / picture.height < 3
    assert picture.getpixel((0, 0))[3] == 0
    assert picture.getbbox() == (0, 0, *picture.size)
