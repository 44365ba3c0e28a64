"""Makes the manual's pictures from the key scripts beside it: python docs/img/make.py [SCRIPTS]

Each script plays on a new device with the seed 1. `shot docs/img/NAME.png` saves the panel
enlarged, and `shot docs/img/device.png` the simulator's whole device, as Chromium draws it.
"""

import io
import shutil
import sys
import tempfile
from pathlib import Path

from PIL import Image, ImageOps

from tallybox_host.problem import Problem
from tallybox_host.sim import script
from tallybox_host.sim.cpython import CPythonDevice
from tallybox_host.sim.device import Device
from tallybox_host.sim.live import Live
from tallybox_host.sim.page.server import SimulatorSite
from tallybox_host.sim.player import Player

ROOT = Path(__file__).resolve().parents[2]
FOLDER = Path("docs/img")
DARK, LIT = "#05070a", "#daf5ff"  # as on the simulator's page
BROWSERS = ("chromium", "chromium-browser", "google-chrome", "chrome")


def enlarged(panel: Image.Image) -> Image.Image:
    large = panel.convert("L").resize((384, 192), Image.Resampling.NEAREST)
    return ImageOps.colorize(large, DARK, LIT).quantize(2)


def portrait(device: Device) -> Image.Image:
    """The device alone, on a clear ground that suits a light or a dark page."""
    from playwright.sync_api import sync_playwright

    chromium = next(filter(None, map(shutil.which, BROWSERS)), None)
    if not chromium:
        raise Problem("it needs Chromium on PATH, such as from: apt install chromium")
    with Live(device) as live, SimulatorSite(live) as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        page = browser.new_page(viewport={"width": 1280, "height": 720}, bypass_csp=True)
        page.goto(server.address)
        page.add_style_tag(content="body { background: none } .legend { display: none }")
        page.wait_for_selector("#text:not(:empty)")
        picture = Image.open(io.BytesIO(page.screenshot(omit_background=True)))
        browser.close()
    return picture.crop(picture.getbbox())


def play(keys: Path, root: Path) -> list[Path]:
    """Returns the pictures that it saved under `root`."""
    saved = []
    with tempfile.TemporaryDirectory() as data, CPythonDevice(Path(data), seed=1) as device:

        def shot(panel: Image.Image, path: Path) -> None:
            if path.parent != FOLDER or path.suffix != ".png":
                raise Problem(f"write it as in: shot {FOLDER.as_posix()}/NAME.png")
            picture = portrait(device) if path.stem == "device" else enlarged(panel)
            script.save_shot(picture, root / path)
            saved.append(path)

        lines = script.parse(keys.read_bytes(), keys.name)
        script.run(lines, Player(device), lambda text: None, shot)
    return saved


def main(names: list[str]) -> int:
    """A script that fails does not stop the others."""
    status = 0
    for keys in list(map(Path, names)) or sorted((ROOT / FOLDER).glob("*.keys")):
        try:
            print(f"{keys.name}:", *(path.name for path in play(keys, ROOT)))
        except (Problem, OSError) as problem:
            print(problem, file=sys.stderr)
            status = 1
    return status


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
