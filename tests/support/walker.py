"""Presses at random through the device's screens, and checks each one that it meets."""

from support import legibility
from tallybox_device.boards.pins import KEYS

NAMES = (
    *("Alexandra", "Alexander", "Alex", "Wolfgang Amadeus", "Wolfgang Maria", "P2"),
    *("Александра", "Александр Ш", "Александр Щ", "Жжжжжжжжжжжж"),
)
# Choosing one of these goes back, or passes a warning that B need not show again.
NO_STEP = ("cancel", "ok", "look", "play-anyway", "roll-again", "throw-again", "no-undo", "no-redo")


class Walker:
    def __init__(self, player, language, rng):
        self.player, self.device, self.rng = player, player.device, rng
        self.faults, self.seen, self.steps_back = {}, set(), 0
        self.settings = self.device.app.settings
        self.language = language
        self._trail = []  # the screens since the table or the home screen
        self.reset_settings()

    def reset_settings(self):
        self.settings.choose({"language": self.language, "display": "ssd1306", "turned": False})
        self.device.app.reconfigure()
        self.player.wait(20)

    def know(self, count):
        """The people whom a setup can seat."""
        people = sorted([name, name] for name in self.rng.sample(NAMES, count))
        self.settings.documents.write("people", people)

    @property
    def screen(self):
        return self.device.probe("screen")

    def press(self, *keys):
        for key in keys:
            self.player.press(key)
            self.read()

    def read(self):
        shown = self.player.screen()
        if shown not in self.seen:
            self.seen.add(shown)
            for fault in legibility.faults(self.device.app):
                self.fault(fault)

    def fault(self, fault):
        self.faults.setdefault(fault, self.player.screen())

    def report(self):
        return "\n".join(f"{fault}   IN {shown}" for fault, shown in self.faults.items())

    def play(self, steps, avoid=("menu.settings", "menu.rules", "menu.home", "no-names")):
        for _ in range(steps):
            if self.screen == "home":
                return
            if self.screen == "table":
                self.device.app.banner.hide()  # under one, much of the table cannot be checked
                arrows = self.rng.choices(KEYS[:4], k=3)
                self.press(*arrows, self.rng.choice("aab"))
            elif self.screen == "letters":
                self.press(*self.rng.choice(("a", "b")))
            else:
                self.pick(avoid)
                if self.rng.random() < 0.05:
                    self.press("b")

    def pick(self, avoid=()):
        """Choose an item at random, or turn the dials and accept. Now and then, try B after it."""
        options = self.device.probe("options")
        free = [at for at, names in enumerate(options) if names[2] not in avoid]
        if free:
            at = self.rng.choice(free)
            self.player.press(*(KEYS[one] for one in self.device.probe("route", at) or ()))
            self.read()
        elif getattr(getattr(self.device.app.screen, "question", None), "title", "") == "players":
            self.player.press(*["down"] * 7, *["up"] * self.rng.randint(0, 7))
        else:
            self.press(*self.rng.choices(KEYS[:4], k=self.rng.randint(0, 4)))
        if self.screen in ("home", "table"):
            self._trail = []
        before, cursor, stored = self._place(), self._cursor(), self._stored()
        options = self.device.probe("options")
        key = options[self.device.app.screen.at][2] if options else ""
        self._trail.append(before)
        self.press("a")
        if self.screen in ("home", "table"):
            self._trail = []
        elif (
            self.rng.random() < 0.3
            and key not in NO_STEP
            and self._place() not in self._trail
            and self._stored() == stored
        ):
            there = self.player.screen()
            self.press("b")
            self.steps_back += 1
            if self._place() != before:
                self.fault(f"B from [{there}] does not go back to {before}")
            elif self._cursor() != cursor:
                self.fault(f"B from [{there}] forgets the answer {cursor}")
            else:
                self.press("a")

    def visit_all(self):
        """Every item of this menu, read to its end."""
        for at in range(len(self.device.probe("options"))):
            self.press(*(KEYS[key] for key in self.device.probe("route", at)), "a")
            before = None
            while before != (before := self.player.screen()):
                self.press("right")
            self.press("b")

    def _place(self):
        """Which screen this is, wherever its cursor stands."""
        screen, say = self.device.app.screen, self.device.app.canvas.words.say
        holders = (screen, getattr(screen, "question", None))
        titles = [getattr(one, name, "") for one in holders for name in ("title", "_title")]
        items = sorted(names[0] for names in self.device.probe("options"))
        return type(screen).__name__, "".join(map(say, titles)), items

    def _cursor(self):
        screen, options = self.device.app.screen, self.device.probe("options")
        return options[screen.at][0] if options else list(getattr(screen, "values", ()))

    def _stored(self):
        """After a change to any of these, A has done something and is no mere step."""
        app, settings = self.device.app, self.settings
        journal = app.running.journal
        return journal and journal.size, app.timer.due, repr(settings.values), settings.people()
