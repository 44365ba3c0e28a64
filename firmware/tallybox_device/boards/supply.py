"""What powers a Pico or an ESP32: whether USB does, the cells' voltage, and napping on them."""

import time

import machine

from ..clock import TICKS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_NAP_MS = 50  # shorter than a press, and than the 100 ms that a PC gives a new USB device
_PLAIN_PICOS = ("Raspberry Pi Pico", "Raspberry Pi Pico2")
_SIE_CTRL, _PULL_UP, _PULL_DOWN = 0x5011004C, 1 << 16, 1 << 15  # USB's, on an RP2040 or RP2350


class Supply:
    def __init__(self, pico: bool, chip: str, pins: "dict[str, int]") -> None:
        self._pico = pico
        self._battery = machine.ADC(machine.Pin(pins["battery"])) if "battery" in pins else None
        self._divider = 3 if pins.get("battery") == 29 else 2  # a Pico's GPIO29 is VSYS / 3
        if self._battery and not pico:
            self._battery.atten(3)  # type: ignore  # 11 dB: linear up to 2.45 V
        # A Pico has USB's 5 V on GPIO24. A W has it behind its radio, which would need power.
        usb = pins.get("usb", 24 if chip.split(" with ")[0] in _PLAIN_PICOS else -1)
        self._usb = machine.Pin(usb, machine.Pin.IN) if usb >= 0 else None

    def unplugged(self) -> bool:
        """False where the board cannot tell."""
        return bool(self._usb and not self._usb.value())

    def millivolts(self) -> int:
        if not self._battery or (self._usb and self._usb.value()):
            return 0
        if self._pico:
            return self._battery.read_u16() * 3300 * self._divider >> 16
        return int(self._battery.read_uv()) * self._divider // 1000  # type: ignore

    def nap(self, ms: int, disturbed: "Callable[[], bool]") -> None:
        """No release wakes every chip on any of six pins, so it looks between short sleeps."""
        start: int = time.ticks_ms()  # type: ignore
        if self._pico:
            _forget_the_pc()
        while self.unplugged() and not disturbed() and time.ticks_ms() - start & TICKS < ms:  # type: ignore
            machine.lightsleep(_NAP_MS)


def _forget_the_pc() -> None:
    """A Pico never notices an unplug, and would sleep with its USB clock running. Both data lines
    low are a bus reset, after which it counts as unplugged."""
    usual = machine.mem32[_SIE_CTRL]
    machine.mem32[_SIE_CTRL] = usual & ~_PULL_UP | _PULL_DOWN
    time.sleep_ms(2)
    machine.mem32[_SIE_CTRL] = usual
