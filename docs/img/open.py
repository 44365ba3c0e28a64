"""Makes the picture of `tallybox open` on the demo's season: python -m docs.img.open"""

import io
import os
import shutil
import sys
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import Browser, sync_playwright

from docs.img.make import BROWSERS, FOLDER, ROOT
from tallybox_host.archive import Archive, Entry, open_archive
from tallybox_host.demo.season import Season
from tallybox_host.sim.cpython import CPythonDevice
from tallybox_host.sim.live import Live
from tallybox_host.web.follower import Follower
from tallybox_host.web.shelf import Shelf
from tallybox_host.web.site import serving

WIDE, PHONE, BOOK, TABLE, GAP = 900, 375, 560, 440, 16


def picture(browser: Browser, address: str, duel: Entry) -> Image.Image:
    """The live table above the book, and beside them a game on a phone."""
    tall = TABLE + GAP + BOOK
    whole = Image.new("RGB", (WIDE + PHONE + 3 * GAP, tall + 2 * GAP), "#d9d5ca")
    for path, awaited, width, height, corner in (
        ("live", ".corners", WIDE, TABLE, (GAP, GAP)),
        ("", ".following", WIDE, BOOK, (GAP, TABLE + 2 * GAP)),
        ("play/" + duel.id, "h1", PHONE, tall, (WIDE + 2 * GAP, GAP)),
    ):
        scheme = "dark" if path == "live" else "light"
        page = browser.new_page(viewport={"width": width, "height": height}, color_scheme=scheme)
        page.goto(address + path)
        page.locator(awaited).wait_for()
        whole.paste(Image.open(io.BytesIO(page.screenshot())), corner)
    return whole


def half_played(archive: Archive, entry: Entry, device: Path) -> None:
    """Make the first two thirds of that game the device's running game."""
    lines = archive.logs.current(entry.id).splitlines(keepends=True)
    path = device / "tallybox" / "now" / f"0001.{entry.game}.{entry.id}.log"
    path.parent.mkdir(parents=True)
    path.write_bytes(b"".join(lines[: len(lines) * 2 // 3]))


def main() -> None:
    chromium = next(filter(None, map(shutil.which, BROWSERS)), None)
    if not chromium:
        sys.exit("It needs Chromium on PATH, such as from: apt install chromium")
    with tempfile.TemporaryDirectory() as home:
        os.environ["TALLYBOX_HOME"], flash = home, Path(home, "device")
        with open_archive() as archive:
            Season(archive).play()
            latest = {entry.game: entry for entry in archive.entries()}
            half_played(archive, latest["berserk"], flash)
        with (
            CPythonDevice(flash) as device,
            Live(device) as live,
            Follower(live.port.name) as follower,
            serving(Path(home, "page-port"), Shelf(), follower, "en") as address,
            sync_playwright() as playwright,
        ):
            browser = playwright.chromium.launch(executable_path=chromium)
            made = picture(browser, address, latest["unmatched"])
            made.save(ROOT / FOLDER / "open.png", optimize=True)


if __name__ == "__main__":
    main()
