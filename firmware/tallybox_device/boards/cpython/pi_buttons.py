"""A Raspberry Pi's buttons."""

import threading
import time

from RPi import GPIO

from ...clock import TICKS
from ...input.contacts import SAMPLE_MS, Contacts
from ..pins import KEYS


def ticks() -> int:
    return time.monotonic_ns() // 1_000_000 & TICKS


class Buttons:
    """Sampled by a thread, since an SD card can hold the loop up for a second, and RPi.GPIO's edge
    detection fails from Linux 6.6 on."""

    def __init__(self, pins: dict[str, int]) -> None:
        self._gpios = [pins[key] for key in KEYS]
        GPIO.setmode(GPIO.BCM)
        GPIO.setup(self._gpios, GPIO.IN, pull_up_down=GPIO.PUD_UP)
        time.sleep(0.001)  # for the pull-ups to lift the lines
        self.contacts = Contacts(self._down())
        self._stop = threading.Event()
        self._thread = threading.Thread(target=self._sample, daemon=True)
        self._thread.start()

    def stop(self) -> None:
        self._stop.set()
        self._thread.join()

    def close(self) -> None:
        self.stop()
        GPIO.cleanup()

    def _down(self) -> int:
        return sum((not GPIO.input(gpio)) << key for key, gpio in enumerate(self._gpios))

    def _sample(self) -> None:
        while not self._stop.wait(SAMPLE_MS / 1000):
            self.contacts.sample(ticks(), self._down())
