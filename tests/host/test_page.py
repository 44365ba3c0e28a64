"""The simulator's page, in real Chromium and against a live device."""

import http.client
import os
import re
import signal
import subprocess
import sys
import time
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from tallybox_host.sim.live import Live
from tallybox_host.sim.micropython import MicroPythonDevice
from tallybox_host.sim.page.server import SimulatorSite
from tallybox_host.sim.player import Player

expect.set_options(timeout=15_000)
PIXELS = """() => [...panel.getContext("2d").getImageData(0, 0, 128, 64).data]
    .filter((_, at) => at % 4 == 3)"""


@pytest.fixture(scope="module")
def browser(chromium):
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def server(live):
    with SimulatorSite(live) as server:
        yield server


@pytest.fixture
def visit(browser):
    pages, errors = [], []

    def visit(address, **options):
        page = browser.new_page(**options)
        pages.append(page)
        page.on("pageerror", lambda error: errors.append(error))
        page.on("console", lambda line: line.type == "error" and errors.append(line.text))
        page.goto(address)
        expect(part(page, "Screen")).not_to_be_empty()
        return page

    yield visit
    for page in pages:
        page.close()
    assert not [one for one in errors if "ERR_CONNECTION_REFUSED" not in str(one)]  # a retry


def part(page, name):
    return page.get_by_role("status", name=name)


def shows(page, text):
    expect(part(page, "Screen")).to_contain_text(re.compile(rf"(^|\| ){text}( \||$)"))


def points(page, text):
    expect(part(page, "Cursor")).to_contain_text(re.compile(f"^{text}"))


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def pause(live):
    """For long enough that the device saves."""
    with live.lock:
        live.device.advance(600)


def until(condition):
    deadline = time.monotonic() + 15
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def test_mouse_keyboard_and_screen_reader_all_press_and_the_pixels_are_the_panels(
    server, visit, device
):
    page = visit(server.address)
    shows(page, "Medusa: 16, Harpy 3")
    assert bytes(page.evaluate(PIXELS)) == b"".join(device.oled.rows())
    button(page, "Down").click()
    points(page, "Medusa: 15")
    page.keyboard.press("ArrowDown")
    points(page, "Medusa: 14")
    button(page, "Down").dispatch_event("click")
    points(page, "Medusa: 13")
    button(page, "Down").press("Enter")
    points(page, "Medusa: 12")
    button(page, "Down").blur()
    page.keyboard.press("Escape")
    shows(page, "Undo Medusa -[0-9]")
    page.dispatch_event("body", "keydown", {"key": "и", "code": "KeyB"})
    page.dispatch_event("body", "keyup", {"key": "и", "code": "KeyB"})
    points(page, "Medusa: 12")
    page.keyboard.press("Enter")
    shows(page, r"attack \d")
    until(lambda: bytes(page.evaluate(PIXELS)) == b"".join(device.oled.rows()))


def test_clicks_of_no_length_all_count_even_while_the_device_is_held_up(server, visit, live):
    page = visit(server.address)
    with live.lock:
        for _ in range(12):
            page.keyboard.press("ArrowDown")
    points(page, r"Medusa: 4 \(-12\)")


@pytest.mark.parametrize("leave", ["blur", "close"])
def test_a_held_key_repeats_until_the_page_is_left(server, visit, device, leave):
    page = visit(server.address)
    page.keyboard.down("ArrowDown")
    points(page, r"Medusa: \d+ \(-([4-9]|1\d)\)")
    assert device.chip.grounded
    if leave == "blur":
        page.evaluate("dispatchEvent(new Event('blur'))")
    else:
        page.close()
    until(lambda: not device.chip.grounded)


def test_the_switch_cuts_the_power_and_the_game_comes_back(server, visit, live):
    page, other = visit(server.address), visit(server.address)
    page.keyboard.press("ArrowDown")
    page.keyboard.press("ArrowRight")
    points(page, "Medusa, Harpy: 3")
    pause(live)
    page.get_by_role("switch", name="Power").click()
    shows(other, "Switched off.")
    expect(other.get_by_role("switch")).not_to_be_checked()
    assert not any(other.evaluate(PIXELS))
    page.keyboard.press("ArrowDown")
    page.keyboard.press("p")
    points(other, "Medusa: 15")


def test_it_works_on_micropython(micropython, tmp_path, visit):
    with MicroPythonDevice(tmp_path / "board", seed=1) as device:
        Player(device).start("unmatched")
        with Live(device) as live, SimulatorSite(live) as server:
            page = visit(server.address)
            for key in ["ArrowDown"] * 5 + ["Escape"]:
                page.keyboard.press(key)
            shows(page, "Undo Medusa -5")
            until(lambda: bytes(page.evaluate(PIXELS)) == b"".join(device.oled.rows()))
            page.keyboard.press("Escape")
            points(page, "Medusa: 11")
            pause(live)
            page.keyboard.press("p")
            shows(page, "Switched off.")
            page.keyboard.press("p")
            points(page, "Medusa: 11")


def test_the_glass_dims_with_the_panel(server, visit, live):
    page = visit(server.address)
    glow = "Number(panel.style.opacity)"
    bright = page.evaluate(glow)
    with live.lock:
        live.device.advance(61_000)
    until(lambda: 0 < page.evaluate(glow) < bright)


@pytest.mark.parametrize(("width", "height"), [(320, 568), (667, 375)])
def test_it_fits_a_phone_and_takes_taps(server, visit, width, height):
    size = {"width": width, "height": height}
    page = visit(
        server.address, viewport=size, has_touch=True, is_mobile=True, device_scale_factor=2
    )
    for part in page.locator("button, canvas").all():
        box = part.bounding_box()
        assert 0 <= box["x"] <= width - box["width"] and 0 <= box["y"] <= height - box["height"]
        assert min(box["width"], box["height"]) >= 36
    button(page, "Down").tap()
    button(page, "Down").tap()
    button(page, "B").tap()
    shows(page, "Undo Medusa -[0-9]")
    button(page, "B").tap()
    points(page, "Medusa: 14")


def test_other_origins_and_host_names_are_refused(server):
    own = urlsplit(server.address)

    def status(path="/", **headers):
        connection = http.client.HTTPConnection(own.netloc)
        connection.request("GET", path, headers=headers)
        return connection.getresponse().status

    assert own.hostname == "127.0.0.1"
    assert status() == status(Host=f"localhost:{own.port}") == 200
    assert status(Host=f"other.invalid:{own.port}") == status(Origin="http://other.invalid") == 403
    assert status("/server.py") == status("/../live.py") == 404
    for origin in ("http://other.invalid", f"http://127.0.0.1:{own.port + 1}", "null", None):
        with pytest.raises(InvalidStatus, match="403"):
            connect(f"ws://{own.netloc}/device", origin=origin, proxy=None)


def test_nonsense_from_the_page_is_ignored(server):
    own = urlsplit(server.address).netloc
    with connect(f"ws://{own}/device", origin=f"http://{own}", proxy=None) as socket:
        for message in ("", "press", "press sda", b"press down", "power", "press right x"):
            socket.send(message)
        socket.send("press down")
        until(lambda: "Medusa: 15" in socket.recv(15))


@pytest.mark.skipif(sys.platform == "win32", reason="needs signals and a shell script")
def test_the_command_opens_the_page_which_stays_local_and_says_when_it_has_stopped(tmp_path, visit):
    opener, opened = tmp_path / "browser", tmp_path / "opened"
    opener.write_text(f'#!/bin/sh\necho "$1" > "{opened}"\n')
    opener.chmod(0o755)
    with subprocess.Popen(
        [sys.executable, "-m", "tallybox_host", "sim"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        env=os.environ | {"BROWSER": str(opener)},
    ) as sim:
        try:
            assert sim.stdout.readline().startswith("port: ")
            address = sim.stdout.readline().removeprefix("page: ").strip()
            page = visit(address)
            shows(page, "Tallybox")
            loaded = page.evaluate("performance.getEntriesByType('resource').map(one => one.name)")
            assert loaded and all(name.startswith(address) for name in loaded)
            until(lambda: opened.is_file() and opened.read_text().strip() == address)
            sim.send_signal(signal.SIGTERM)
            assert sim.communicate(timeout=15) == ("", "") and sim.returncode == 0
        finally:
            sim.kill()
    expect(page.get_by_role("alert")).to_contain_text("The simulator has stopped")
    expect(page.get_by_role("alert")).to_contain_text("make run")
    expect(button(page, "A")).to_be_disabled()


def test_the_page_finds_a_simulator_that_is_started_again(live, visit):
    with SimulatorSite(live) as first:
        page = visit(first.address)
    expect(page.get_by_role("alert")).to_contain_text("The simulator has stopped")
    with SimulatorSite(live) as second:
        assert second.address == first.address
        expect(page.get_by_role("alert")).to_be_empty()
        button(page, "Down").click()
        points(page, "Medusa: 15")


@pytest.mark.parametrize("note", [None, "", "seventy", "99999999"])
def test_another_address_serves_if_the_last_is_taken_or_forgotten(live, server, note):
    if note is not None:
        (live.device.data / "page-port").write_text(note)
    with SimulatorSite(live) as other:
        assert other.address != server.address
        assert other.address.endswith(f":{(live.device.data / 'page-port').read_text()}/")
