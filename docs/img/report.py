"""Makes the picture of the demo's report, wide and on a phone: python -m docs.img.report"""

import io
import shutil
import sys
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from docs.img.make import BROWSERS, FOLDER, ROOT
from tallybox_host.archive import open_archive
from tallybox_host.cli.report_command import write_report
from tallybox_host.demo.season import Season

WIDE, PHONE, HEIGHT, GAP = 1000, 375, 1000, 16


def picture(report: Path, chromium: str) -> Image.Image:
    """The top of the page, and beside it the latest evening's games."""
    both = Image.new("RGB", (WIDE + PHONE + 3 * GAP, HEIGHT + 2 * GAP), "#d9d5ca")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        for left, width, top in ((GAP, WIDE, "body"), (WIDE + 2 * GAP, PHONE, "article:has(svg)")):
            page = browser.new_page(viewport={"width": width, "height": HEIGHT})
            page.goto(report.as_uri())
            page.locator(top).first.evaluate("one => { one.scrollIntoView(); scrollBy(0, -12) }")
            both.paste(Image.open(io.BytesIO(page.screenshot())), (left, GAP))
        browser.close()
    return both


def main() -> None:
    chromium = next(filter(None, map(shutil.which, BROWSERS)), None)
    if not chromium:
        sys.exit("It needs Chromium on PATH, such as from: apt install chromium")
    with tempfile.TemporaryDirectory() as folder, open_archive(Path(folder)) as archive:
        Season(archive).play()
        report = Path(folder) / "report.html"
        write_report(archive, archive.entries(), report, "en")
        picture(report, chromium).save(ROOT / FOLDER / "report.png", optimize=True)


if __name__ == "__main__":
    main()
