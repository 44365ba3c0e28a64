"""`tallybox open` as a user runs it, in real Chromium and beside a live device."""

import os
import subprocess
import sys
import zipfile

import pytest
from playwright.sync_api import expect, sync_playwright

expect.set_options(timeout=15_000)
SHEET = 'Date,Game,Players,Scores\n3/5/2026,Carcassonne,"Anna, Ben","61, 74"\n'
DROP = """text => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "plays.csv"));
    document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));
}"""


@pytest.fixture
def page(live, archive, chromium):
    command = [sys.executable, "-m", "tallybox_host", "open", "--port", live.port.name]
    environment = os.environ | {"BROWSER": "true"}
    with (
        subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as tool,
        sync_playwright() as playwright,
    ):
        try:
            address = tool.stdout.readline().removeprefix("page: ").strip()
            browser = playwright.chromium.launch(executable_path=chromium)
            page = browser.new_page(base_url=address, viewport={"width": 360, "height": 640})
            asked, errors = [], []
            page.on("request", lambda request: asked.append(request.url))
            page.on("pageerror", lambda error: errors.append(error))
            page.on("console", lambda line: "Content Security" in line.text and errors.append(line))
            yield page
            assert not errors and all(url.startswith(address) for url in asked)
        finally:
            tool.terminate()


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def test_an_evening_from_the_live_table_to_the_backup(page, live, player, archive):
    page.goto("/")
    button(page, "Sync").click()
    expect(page.get_by_role("link", name="Synced: 1 new")).to_be_visible()
    page.get_by_role("link", name="Live table").click()
    medusa = page.locator("section", has_text="Medusa").locator("dd").first
    expect(medusa).to_have_text("16")
    with live.lock:
        player.press("down", "down")
        player.settle()
    expect(medusa).to_have_text("14")
    expect(page.locator(".last-move")).to_contain_text("Medusa -2")

    with live.lock:
        live.device.power_off()
        expect(page.get_by_role("alert")).to_contain_text("The device is lost")
        live.device.power_on()
        player.press(*["down"] * 14)
        player.settle()
        player.choose("King Arthur wins")
    expect(page.get_by_role("heading", name="King Arthur wins")).to_be_visible()

    page.get_by_role("link", name="Record book").click()
    expect(page.locator("#latest .won")).to_contain_text("King Arthur")
    page.locator("#latest").get_by_role("link", name="Unmatched").click()
    page.get_by_label("Won: King Arthur").uncheck()
    page.get_by_label("Won: Medusa").press("Space")
    page.get_by_label("Place", exact=True).press("Enter")
    expect(page.locator("article")).to_contain_text("Medusa wins")

    page.evaluate(DROP, SHEET)
    page.get_by_role("group", name="In what order are the dates?").get_by_label("5 March").check()
    button(page, "Answer").click()
    expect(page.locator(".results")).to_contain_text("Carcassonne 2026-03-05")
    assert archive.count() == 1
    button(page, "Import").click()
    expect(page.get_by_text("Imported: 1 new")).to_be_visible()

    with page.expect_download() as download:
        page.get_by_role("link", name="Download a backup").click()
    with zipfile.ZipFile(download.value.path()) as backup:
        assert sum(name.endswith(".log") for name in backup.namelist()) == 2

    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.goto("/")
    button(page, "Русский").click()
    page.get_by_text("Текстом для чата").click()
    button(page, "Скопировать").click()
    expect(button(page, "Скопировано")).to_be_visible()
    assert "1. Ben 1022?" in page.evaluate("navigator.clipboard.readText()")
    assert page.evaluate("document.documentElement.scrollWidth") == 360
