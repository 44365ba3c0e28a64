"""Works a virtual device as a person would: through its buttons and what its screen says."""

import re

from tallybox_device.boards.pins import KEYS
from tallybox_device.screens.table.screen import SETTLE_MS

from ..own_games import presets
from ..problem import Problem
from .device import REACH_MS, Device

_DOWN_MS, UP_MS = 60, 90
_QUICK_UP_MS = 65  # eight presses a second


class Player:
    def __init__(self, device: Device) -> None:
        self.device = device
        self.presses = 0
        self._rested = 0  # since the last release

    def press(self, *keys: str) -> None:
        for key in keys:
            self.hold(key, _DOWN_MS)

    def hold(self, key: str, ms: int) -> None:
        self.presses += 1
        self.device.set_key(key, True)
        self.device.advance(ms)
        self.device.set_key(key, False)
        self._rested = 0
        self.wait(_QUICK_UP_MS if self.device.lifelike else UP_MS)

    def wait(self, ms: int) -> None:
        self.device.advance(ms)
        self._rested += ms
        self._check()

    def rest(self) -> None:
        """Take the hand off the keys, which is when the device saves."""
        self.device.catch_up()
        self.device.advance(max(0, REACH_MS - self._rested))
        self.device.catch_up()
        self._rested = REACH_MS

    def settle(self) -> None:
        """Long enough for a change to settle, or for a banner to clear."""
        self.wait(SETTLE_MS + 400)

    def cut(self) -> None:
        self.rest()
        self.device.power_off()
        self.device.power_on()
        self._check()

    def screen(self) -> str:
        return " | ".join(self.device.screen())

    def shows(self, text: str) -> bool:
        return _has(" ".join(self.device.screen()), text) or _has(self.screen(), text)

    def expect(self, text: str) -> None:
        if not self.shows(text):
            raise Problem(f'expected "{text}", but the screen shows: {self.screen() or "nothing"}')

    def point(self, label: str) -> None:
        """Move the cursor to an item by the shortest way. An exact label beats part of one."""
        options: list[list[str]] = self.device.probe("options")
        wanted = label.casefold()
        found = [at for at, names in enumerate(options) if wanted in map(str.casefold, names[:2])]
        found = found or [at for at, names in enumerate(options) if label == names[2]]
        found = found or [
            at for at, names in enumerate(options) if _has(" | ".join(names[:2]), label)
        ]
        routes = [route for at in found if (route := self.device.probe("route", at)) is not None]
        if not routes:
            items = ", ".join(names[0] for names in options[:12]) + ", …" * (len(options) > 12)
            there = f"The items are: {items}" if options else f"The screen shows: {self.screen()}"
            raise Problem(f'there is no "{label}" to choose. {there}')
        self.press(*(KEYS[key] for key in min(routes, key=len)))

    def choose(self, label: str) -> None:
        self.point(label)
        self.press("a")

    def go_home(self) -> None:
        for _ in range(1000):  # B drops one answer at a time
            if self.device.probe("screen") == "home":
                return
            if any(names[2] == "menu.home" for names in self.device.probe("options")):
                self.choose("menu.home")
            else:
                self.press("b")
                self.wait(0 if self.device.probe("screen") != "self-test" else 6000)
        raise Problem(f"there is no way home from: {self.screen()}")

    def start(self, game: str) -> None:
        """`game` is an id, the title of one of the user's own games, or a preset's name."""
        self.go_home()
        options = self.device.probe("options")
        keys = [names[2] for names in options]
        own = any(names[0].casefold() == game.casefold() for names in options)
        if "game." + game in keys:
            game = "game." + game
        elif not own and (preset := presets.find(game)):
            game = "preset." + preset
            if game not in keys:
                self.choose("home.more")
        self.choose(game)
        for _ in range(60):
            if self.device.probe("screen") == "table":
                return
            self.press("a")
        raise Problem(f"{game} does not start. The screen shows: {self.screen()}")

    def _check(self) -> None:
        for crash in self.device.probe("crashes"):
            lines = [line.strip() for line in crash.splitlines()]
            places = [line for line in lines if line.startswith("File ")]
            problem = Problem(f"the firmware raised {lines[-1]}\n{''.join(places[-1:])}")
            problem.add_note(crash)
            raise problem


def _has(text: str, words: str) -> bool:
    """As whole words: "3" is not in "13", nor in "-3"."""
    pattern = r"\s+".join(map(re.escape, words.split()))
    before = (
        r"(?<!\w)(?<![ (]-)(?<!^-)" if words[:1].isdigit() else r"(?<!\w)" * words[:1].isalnum()
    )
    after = r"(?!\w)" * words[-1:].isalnum()
    return bool(re.search(before + pattern + after, text, re.IGNORECASE))
