"""A long evening: dimming, the shift against burn-in, blanking and the battery."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .boards import Board
    from .clock import Clock
    from .screens.banner import Banner
    from .storage.settings import Settings

_DIM_MS, _BLANK_MS = 60_000, 20 * 60_000
_WARN_EVERY_MS = 10 * 60_000
_LEVELS = (0, 8, 48, 128, 255)  # the contrast for each brightness
_SHIFTS = ((1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (0, 0))
_LOOK_MS = 5000  # between readings of the battery while the panel is lit
# Empty, half and full, in millivolts. The cells' figures allow for a Schottky diode's drop.
BATTERIES = {"2aa": (2000, 2100, 2600), "3aa": (2700, 3300, 4050), "lipo": (3300, 3750, 4100)}
_RENEWED = 70  # percent. Empty cells recover to about half at rest


class Power:
    def __init__(
        self, board: "Board", settings: "Settings", clock: "Clock", banner: "Banner"
    ) -> None:
        self.level = 0  # of the panel's contrast; 0 is blank
        self.dimmed = False
        self.flat = False  # the battery is empty: no press counts, and nothing is written
        self.shift = (0, 0)
        self.due = 0  # when tick() next has something to do
        self._board, self._settings, self._clock, self._banner = board, settings, clock, banner
        self._pressed = self._warn_at = 0

    def wake(self) -> bool:
        """True if the picture had been dimmed and shifted."""
        was, self.dimmed, self._pressed = self.dimmed, False, self._clock.now
        if self.flat or not self.level:
            self.due = 0
        self.level = _LEVELS[self._settings["brightness"]]
        return was

    def tick(self) -> bool:
        """True if the picture has to be drawn again."""
        now, charge = self._clock.now, self.battery()
        if self.flat != (0 <= charge < (_RENEWED if self.flat else 1)):
            self.flat = not self.flat
            self._banner.hide()
            self.wake()
        idle = now - self._pressed
        self.due = now + _DIM_MS - idle % _DIM_MS
        if self.flat and idle >= _LOOK_MS:
            self.level = 0
        if not self.level:
            return False
        if "battery" in self._board.pins:
            self.due = min(self.due, now + _LOOK_MS)
        if self.flat:
            self._banner.warn("battery-empty")
        elif 0 <= charge <= 10 and now >= self._warn_at:
            self._warn_at = now + _WARN_EVERY_MS
            self._banner.warn("battery-low")
        if idle < _DIM_MS:
            return False
        self.dimmed, self.shift = True, _SHIFTS[idle // _DIM_MS % len(_SHIFTS)]
        self.level = _LEVELS[self._settings["brightness"]] // 4 if idle < _BLANK_MS else 0
        return bool(self.level)

    def battery(self) -> int:
        """A percentage, rounded up to tens, or -1 where none is sensed."""
        board = self._board
        millivolts = board.millivolts()
        if millivolts < 500:  # no sense pin, or the board runs on USB with no cell
            return -1
        empty, half, full = BATTERIES[board.options.get("battery", "lipo")]
        span = half - empty if millivolts < half else full - half
        return max(0, min(10, 5 - (half - millivolts) * 5 // span)) * 10
