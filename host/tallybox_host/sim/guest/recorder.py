"""Records the text that the firmware draws, and finds the way through its menus."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tallybox_device.app import App


class TextRecorder:
    """The methods after crash() are the probes, which take and give only JSON's values."""

    app: "App"

    def __init__(self) -> None:
        self._texts: list[tuple[int, int, int, int, str, bool]] = []
        self._crashes: list[str] = []

    def clear(self, x: int, y: int, width: int, height: int) -> None:
        self._texts = [
            one
            for one in self._texts
            if not (0 <= one[0] + one[2] // 2 - x < width and 0 <= one[1] + 3 - y < height)
        ]

    def text(self, x: int, y: int, width: int, height: int, text: str, whole: bool) -> None:
        self._texts.append((x, y, width, height, text, whole))

    def crash(self, traceback: str) -> None:
        self._crashes.append(traceback)

    def texts(self) -> "list[Any]":
        """Each one's x, y, width, height, text, and whether it was drawn whole."""
        return self._texts

    def crashes(self) -> "list[str]":
        """The tracebacks caught since the last call."""
        crashes, self._crashes = self._crashes, []
        return crashes

    def missing(self) -> str:
        """A key that the words in use were asked for and lack."""
        return self.app.canvas.words.missing

    def screen(self) -> str:
        return self.app.screen.name

    def options(self, start: int = 0, most: int = 9999) -> "list[list[str]]":
        """For each item under the cursor's reach: its long text, its short text and its key."""
        screen, say = self.app.screen, self.app.canvas.words.say
        screen.step(screen.at, 2)  # a directory finishes sorting
        labels = [screen.label(at) for at in range(start, min(start + most, screen.count))]
        return [[say(one), say(one, True), one if isinstance(one, str) else ""] for one in labels]

    def cursor(self) -> "list[int]":
        return [self.app.screen.at, self.app.screen.count]

    def inverse(self) -> "list[Any]":
        """The texts that stand dark on light, as a banner and the item under the cursor do."""
        pixels = self.app.canvas.pixels

        def lit(x: int, y: int) -> int:
            return 0 <= x < 128 and 0 <= y < 64 and pixels[y // 8 * 128 + x] >> y % 8 & 1

        return [
            one
            for one in self._texts
            if lit(one[0] - 1, one[1] + 3) and lit(one[0] + one[2], one[1] + 3)
        ]

    def table(self) -> "list[Any] | None":
        """The table screen's headline, and each area's title and counters: a label, a value,
        whether it is selected, and its change."""
        screen: Any = self.app.screen
        if screen.name != "table":
            return None
        say, areas = self.app.canvas.words.say, []
        for area in screen.areas:
            counters = []
            for one in area.counters:
                selected = one is screen.selected
                value = "☠" if one.down else say(one.words[one.value]) if one.words else one.value
                change = screen.change if selected and not one.words else 0
                counters.append([say(one.label), value, selected, change])
            title = "" if area.shared else (area.mark + " " + say(area.title)).strip()
            areas.append([title, counters])
        return [say(screen.headline), areas]

    def route(self, goal: int) -> "list[int] | None":
        """The fewest arrows that take the cursor there, as the pins to press."""
        screen, flip = self.app.screen, int(self.app.settings["turned"])
        routes: dict[int, list[int]] = {screen.at: []}
        queue = [screen.at]
        for at in queue:
            for key in (1, 0, 3, 2):
                to = screen.step(at, key)
                if to not in routes:
                    routes[to] = routes[at] + [key ^ flip]
                    queue.append(to)
        return routes.get(goal)
