"""The guide's tables of pins, wires and prices. Each sits between two comments in its page."""

import csv
import re
from collections.abc import Callable, Iterable
from functools import partial

from tallybox_device.boards.pins import KEYS, PINS, SIGNALS, wiring

from . import HARDWARE, breadboard, sizes
from .headers import HEADERS, PICO
from .wiring import COLOURS, OLED

SLOT = re.compile(r"(<!-- table: ([\w-]+) -->\n).*?(<!-- end -->)", re.DOTALL)
VARIES = {"table-top": "pocket", "breadboard-esp32": "breadboard-pico"}
RAILS = {breadboard.TOP_RAIL: "upper", breadboard.BOTTOM_RAIL: "lower"}


def table(heads: list[str], rows: Iterable[list[str]]) -> str:
    lines = [heads, ["---"] * len(heads), *rows]
    return "".join(f"| {' | '.join(line)} |\n" for line in lines)


def purpose(signal: str) -> str:
    return f"OLED {OLED[signal]}" if signal in OLED else f"Button {signal.upper()}"


def pins() -> str:
    heads = [f"[{HEADERS[board].title}](wiring/{board}.svg)" for board in PINS]
    rows = [[purpose(s), *(str(wiring(board, {})[s]) for board in PINS)] for s in SIGNALS]
    return table(["GPIO of", *heads], rows)


def pico_wires() -> str:
    wires = breadboard.wires()
    rows = [
        [purpose(w.signal), COLOURS[w.signal][1], f"{w.start} ({PICO.label(w.signal)})", w.end]
        for w in wires
        if w.signal != "gnd"
    ]
    for rail, side in RAILS.items():
        holes = [wire.start for wire in wires if wire.end[0] == rail]
        rows.append(
            [f"Ground, {len(holes)} wires", "black", ", ".join(holes), f"the {side} − rail"]
        )
    return table(["Wire", "Colour", "From", "To"], rows)


def esp32_wires() -> str:
    headers = [HEADERS[board] for board in PINS if board.startswith("esp32")]
    rows = [
        [purpose(s), *(header.label(s) for header in headers), breadboard.target(s)]
        for s in ("3v3", "scl", "sda", *KEYS)
    ]
    rows.append(["Ground", *(header.label("gnd") for header in headers), "the upper − rail"])
    return table(["Wire", *(header.title for header in headers), "To"], rows)


def placing() -> str:
    rows = [["Pico", f"pin 1 in {breadboard.pico_hole(1)}, pin 40 in {breadboard.pico_hole(40)}"]]
    rows.append(["OLED", ", ".join(breadboard.OLED_HOLES.values())])
    rows += [[purpose(key), ", ".join(b.legs)] for key, b in breadboard.BUTTONS.items()]
    return table(["Part", "Holes"], rows)


def screens() -> str:
    rows = [
        [f"{s.inches} inch", "{:.0f} × {:.0f} mm".format(*s.picture)]
        + [sizes.legible(s, pixels) for pixels in (7, 12, 32)]
        for s in sizes.SCREENS
    ]
    return table(["Screen", "Picture", "Text", "Small digits", "A duel's digits"], rows)


def basket(build: str) -> list[dict[str, str]]:
    with (HARDWARE / f"parts/{build}.csv").open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def total(build: str) -> float:
    return sum(float(row["estimated_usd"]) for row in basket(build))


def _lines(build: str) -> list[list[str]]:
    return [[r["quantity"], r["part"], r["search_for"], r["estimated_usd"]] for r in basket(build)]


def shopping(build: str) -> str:
    """A build that varies another lists only what differs."""
    rows = _lines(build)
    if build in VARIES:
        rows = [row for row in rows if row not in _lines(VARIES[build])]
    else:
        rows.append(["", "**Total**", "", f"**{total(build):.2f}**"])
    return table(["How many", "Part", "Search for", "Estimate, US$"], rows)


def builds() -> str:
    soldered = "soldering iron, cutters, multimeter", "3 AAA cells"
    rows = [
        ("breadboard-pico", "[Breadboard, Pico](first-game.md)", "none", "USB or cells"),
        ("breadboard-esp32", "[Breadboard, ESP32](breadboard.md#with-an-esp32)", "none", "USB"),
        ("pi-zero", "[Pi Zero](pi-zero.md)", "a card reader", "USB"),
        ("pocket", "[Pocket unit](pocket.md)", *soldered),
        ("table-top", "[Table-top unit](table-top.md)", *soldered),
    ]
    return table(
        ["Build", "Parts, estimated", "Tools", "Power"],
        ([page, f"[US$ {total(name):.0f}](parts/{name}.csv)", *rest] for name, page, *rest in rows),
    )


def files() -> dict[str, str]:
    tables: dict[str, Callable[[], str]] = {
        make.__name__: make for make in (pins, pico_wires, esp32_wires, placing, builds, screens)
    }
    tables |= {path.stem: partial(shopping, path.stem) for path in HARDWARE.glob("parts/*.csv")}
    return {
        page.name: SLOT.sub(
            lambda slot: slot[1] + tables[slot[2]]() + slot[3], page.read_text(encoding="utf-8")
        )
        for page in sorted(HARDWARE.glob("*.md"))
    }
