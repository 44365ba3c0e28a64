"""How long a game has been played, as the device counts it and as its log shows it."""

MOST_LOST = 290  # seconds. With a save's delay, a power cut loses five minutes at most
LONGEST_TURN = 3600  # with no move for longer than this, the players have left the table


class PlayTime:
    def __init__(self) -> None:
        self.logged = 0  # up to the latest record, as any reader of the log works it out
        self.power_up = self.seconds = 0  # of that record
        self._counted = self._since = 0  # up to the latest move or the resuming, and when that was

    def follow(self, power_up: int, seconds: int) -> None:
        """Take a record's time, where a power-up of 0 stands for the same one."""
        if power_up in (0, self.power_up):
            self.logged += seconds - self.seconds
        self.power_up, self.seconds = power_up or self.power_up, seconds

    def resume(self, power_up: int, seconds: int) -> None:
        """A look at the home screen counts as play. A longer time away does not."""
        brief = power_up == self.power_up and seconds - self.seconds <= MOST_LOST
        self._counted, self._since = self.logged, self.seconds if brief else seconds

    def moved(self) -> None:
        self._counted, self._since = self.at(self.seconds), self.seconds

    def at(self, seconds: int) -> int:
        return self._counted + max(0, min(seconds - self._since, LONGEST_TURN))
