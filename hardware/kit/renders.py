"""Renders the case, with a real frame of the firmware on its screen."""

import re
import subprocess
import sysconfig
import tempfile
from pathlib import Path

from PIL import Image, ImageChops, ImageOps

from . import HARDWARE, SCRATCH, openscad, sizes, write
from .builds import BUILDS, Build
from .tools import HEADLESS

# Each view's camera: its turns about x, y and z, and its distance.
VIEWS = {
    "closed": (24, 0, -10, 350),
    "openings": (64, 0, 146, 400),
    "battery": (30, 0, -12, 520),
    "exploded": (66, 0, -62, 600),
    "soldered": (18, 0, 0, 470),
    "printed": (34, 0, 0, 620),
}
HOOD_VIEWS = {
    "in_hood": (42, 0, 8, 400),
    "hood_on": (74, 0, -66, 520),
    "hood_printed": (34, 0, 0, 620),
}
SIDE_BY_SIDE, FROM_BEHIND = (36, 0, -14, 620), (74, 0, 154, 620)


def duel() -> bytes:
    """The simulator's screen at the start of a game, one byte a pixel."""
    tallybox = Path(sysconfig.get_path("scripts"), "tallybox")
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(
            [tallybox, "sim", "--data", "flash", "--seed", "1", "--script", "-"],
            input=b"start unmatched\nshot frame.png\n",
            cwd=folder,
            check=True,
        )
        return Image.open(Path(folder, "frame.png")).convert("L").tobytes()


def lit_runs(frame: bytes) -> list[list[int]]:
    """The frame's lit pixels, as x, y and length."""
    runs = []
    for y in range(64):
        row = "".join("#" if level > 100 else " " for level in frame[128 * y : 128 * (y + 1)])
        runs += [[run.start(), y, len(run[0])] for run in re.finditer("#+", row)]
    return runs


def trimmed(picture: Image.Image) -> Image.Image:
    paper = tuple(picture.crop((0, 0, 1, 1)).tobytes())
    drawn = ImageChops.difference(picture, Image.new("RGB", picture.size, paper)).getbbox()
    return ImageOps.expand(picture.crop(drawn), 60, paper)


def render(build: Build, view: str, camera: tuple[int, ...]) -> Image.Image:
    raw = SCRATCH / f"{view}.png"
    openscad.run(
        "views.scad",
        raw,
        *("-D", f'view="{view}"', *build.setting, "--imgsize=3600,3600", "--colorscheme=Nature"),
        "--camera=0,0,0," + ",".join(map(str, camera)),
        launcher=("xvfb-run", "--auto-servernum") if HEADLESS else (),
    )
    return trimmed(Image.open(raw).convert("RGB")).reduce(3)


def in_a_row(pictures: list[Image.Image]) -> Image.Image:
    width, height = sum(p.width for p in pictures), max(p.height for p in pictures)
    row, x = Image.new("RGB", (width, height), pictures[0].getpixel((0, 0))), 0
    for picture in pictures:
        row.paste(picture, (x, height - picture.height))
        x += picture.width
    return row


def save(picture: Image.Image, name: str) -> None:
    picture.quantize(255, Image.Quantize.FASTOCTREE).save(
        HARDWARE / f"img/{name}.png", optimize=True
    )


def main() -> None:
    runs = lit_runs(duel())
    write({"build/pixels.scad": f"pixels = {runs};\n", "img/sizes.svg": sizes.drawing(runs)})
    for build, views in ((BUILDS[0], VIEWS), (BUILDS[-1], HOOD_VIEWS)):
        for view, camera in views.items():
            save(render(build, view, camera), view.replace("_", "-"))
    closed = [render(build, "closed", SIDE_BY_SIDE) for build in BUILDS]
    save(in_a_row([closed[-1], render(BUILDS[-1], "openings", FROM_BEHIND)]), "table-top")
    save(in_a_row(closed), "builds")


if __name__ == "__main__":
    main()
