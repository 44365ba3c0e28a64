"""A Raspberry Pi's buttons. It is not flashed."""

import threading
import time
from collections import deque

from RPi import GPIO

from ..pins import KEYS

_POLL_MS, _BOUNCE_MS = 4, 20
_REPLAY_MS = 25  # between one button's edges, or the firmware would take them for a bounce


class Buttons:
    """Polled, since RPi.GPIO's edge detection fails from Linux 6.6 on.

    An SD card can hold the firmware up for a second, so a thread notes every edge, and the
    firmware is shown them one by one.
    """

    def __init__(self, pins: dict[str, int]) -> None:
        self._gpios = [pins[key] for key in KEYS]
        GPIO.setmode(GPIO.BCM)
        GPIO.setup(self._gpios, GPIO.IN, pull_up_down=GPIO.PUD_UP)
        time.sleep(0.001)  # for the pull-ups to lift the lines
        self._down = [not GPIO.input(gpio) for gpio in self._gpios]
        self._shown = sum(down << key for key, down in enumerate(self._down))
        self._shown_at = [-_REPLAY_MS] * len(KEYS)
        self.edges: deque[int] = deque()
        self._stop = threading.Event()
        self._thread = threading.Thread(target=self._poll, daemon=True)
        self._thread.start()

    def show(self, now: int) -> int:
        if self.edges and now - self._shown_at[self.edges[0]] >= _REPLAY_MS:
            key = self.edges.popleft()
            self._shown ^= 1 << key
            self._shown_at[key] = now
        return self._shown

    def stop(self) -> None:
        """Every button is then seen to be let go."""
        self._stop.set()
        self._thread.join()

    def close(self) -> None:
        self.stop()
        GPIO.cleanup()

    def _poll(self) -> None:
        changed = [-_BOUNCE_MS] * len(KEYS)
        while not self._stop.wait(_POLL_MS / 1000):
            now = time.monotonic_ns() // 1_000_000
            for key, gpio in enumerate(self._gpios):
                if (not GPIO.input(gpio)) != self._down[key] and now - changed[key] >= _BOUNCE_MS:
                    self._down[key], changed[key] = not self._down[key], now
                    self.edges.append(key)
        self.edges.extend(key for key, down in enumerate(self._down) if down)
