"""The one pin table, in GPIO numbers. Each button joins its pin to ground."""

SIGNALS = ("sda", "scl", "up", "down", "left", "right", "a", "b")
KEYS = SIGNALS[2:]

PINS = {
    "pico": (4, 5, 10, 11, 12, 13, 14, 15),  # also the Pico W and the Pico 2
    "esp32": (21, 22, 32, 33, 25, 26, 27, 13),
    "esp32-c3": (6, 7, 0, 1, 3, 4, 5, 10),
    "esp32-s3": (8, 9, 4, 5, 6, 7, 15, 16),
    "pi": (2, 3, 17, 22, 27, 23, 5, 6),  # the Adafruit OLED bonnet, in BCM numbers
}


def recognise(machine: str) -> str:
    """The table's name for the board whose os.uname().machine this is, or ""."""
    chip = machine.split(" with ")[-1].upper().replace("-", "")
    if chip.startswith("RP2"):
        return "pico"
    if chip in ("ESP32", "ESP32UNICORE", "ESP32D2WD") or chip.startswith("ESP32PICO"):
        return "esp32"
    return {"ESP32C3": "esp32-c3", "ESP32S3": "esp32-s3"}.get(chip[:7], "")


def wiring(board: str, overrides: "dict[str, int]") -> "dict[str, int]":
    """Overrides may also give the optional pins: "reset", "battery" and "usb"."""
    pins = dict(zip(SIGNALS, PINS[board]))
    pins.update(overrides)
    return pins
