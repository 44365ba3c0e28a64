"""What hands and eyes can reach of a live device: its buttons, its switch and its glass."""

import base64
import json
import time
from collections import defaultdict

from ..live import Live
from .speech import speech

# The firmware may rest for 20 ms between polls, and takes anything shorter for a bounce.
SHORTEST_MS = 30


class Front:
    """Shared by every open page. A button is down while any `hand` holds it."""

    def __init__(self, live: Live) -> None:
        self._live, self._device = live, live.device
        self._on = True
        self._hands: dict[str, set[object]] = defaultdict(set)
        self._seen: tuple[int, bool] | None = None
        self._view = ""

    def set_key(self, hand: object, key: str, down: bool) -> None:
        with self._live.lock:
            hands = self._hands[key]
            before = bool(hands)
            (hands.add if down and self._on else hands.discard)(hand)
            if bool(hands) == before or not self._live.running:
                return
            self._device.run_live(self._live.port)  # or time already past would count as a hold
            self._device.set_key(key, down)
            # On the device's own clock, so that a busy PC cannot swallow a short click.
            self._device.advance(SHORTEST_MS)
        time.sleep(SHORTEST_MS / 1000)  # for real time to catch up

    def let_go(self, hand: object) -> None:
        for key in list(self._hands):
            self.set_key(hand, key, False)

    def switch(self, on: bool) -> None:
        with self._live.lock:
            if on == self._on:
                return
            if on:
                self._device.power_on()
            else:
                for key, hands in self._hands.items():
                    if hands:
                        self._device.set_key(key, False)
                        hands.clear()
                self._device.power_off()
            self._on, self._seen = on, None

    def view(self) -> str:
        """As JSON. The pixels are a bit each, row by row, with the leftmost in the high bit."""
        with self._live.lock:
            oled = self._device.oled
            if self._seen != (oled.bytes_heard, oled.lit):
                self._seen = (oled.bytes_heard, oled.lit)
                cursor, text = speech(self._device) if self._on else ("", "")
                view = {
                    "on": self._on,
                    "pixels": base64.b64encode(oled.picture().tobytes()).decode(),
                    "contrast": oled.contrast,
                    "cursor": cursor,
                    "text": text,
                }
                self._view = json.dumps(view)
            return self._view
