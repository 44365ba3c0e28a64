"""Hands the loop one press at a time, and repeats an arrow while it is held."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .contacts import Contacts

UP, DOWN, LEFT, RIGHT, A, B = 0, 1, 2, 3, 4, 5
NO_KEY = -1
UPSIDE_DOWN = (DOWN, UP, RIGHT, LEFT, A, B)  # what each key means on a device that is turned
PAUSE_MS = 300  # without a press or a release, after which the hand has probably gone

_REPEAT_AFTER_MS = 410  # a release at 400 may chatter for 5 ms, and is seen up to a sample later
_SLOW_MS, _FAST_MS = 120, 50
_STUCK_MS = 10_000


class Keys:
    def __init__(self, contacts: "Contacts") -> None:
        self.repeats = 0  # of the latest press
        self.stuck = NO_KEY  # a key that has just been held for too long
        self._contacts, self._down = contacts, contacts.down
        self._held = NO_KEY
        self._pressed = self._due = self._touched = 0

    def waiting(self) -> bool:
        return bool(self._contacts.presses)

    def paused(self, now: int) -> bool:
        return now - self._touched >= PAUSE_MS and self._held == NO_KEY and not self.waiting()

    def take(self, now: int) -> int:
        """The oldest press, or else a repeat, or NO_KEY. Repeats are never queued, so that none
        comes after the release."""
        down = self._contacts.down
        if down != self._down:
            self._down, self._touched = down, now
        if self.waiting():
            key = self._contacts.presses.popleft()
            self._held = key if key < A else NO_KEY
            self.repeats, self._due = 0, now + _REPEAT_AFTER_MS
            self._pressed = self._touched = now
            return key
        if self._held == NO_KEY or not down >> self._held & 1:
            self._held = NO_KEY
        elif now - self._pressed > _STUCK_MS:
            self.stuck, self._held = self._held, NO_KEY
        elif now >= self._due:
            self.repeats += 1
            pace = _SLOW_MS if self.repeats < 10 else _FAST_MS
            self._due = max(self._due + pace, now + pace // 2)  # it catches up, but gently
            return self._held
        return NO_KEY

    def stop_repeating(self) -> None:
        self._held = NO_KEY
