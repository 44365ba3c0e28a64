"""Listens for the PC, and has a server answer it for as long as it keeps asking."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..boards import Board
    from ..memory import Memory
    from .server import Server

_STAYS_MS = 20_000


class Listener:
    server: "Server | None" = None
    _heard = 0
    _sending = False

    def __init__(
        self, board: "Board", memory: "Memory", new_server: "Callable[[], Server]"
    ) -> None:
        self._board, self._memory, self._new_server = board, memory, new_server

    def serve(self, now: int) -> bool:
        """True while the PC has more for us to do."""
        data = self._board.receive()
        if not (data or self._sending):
            if self.server and now - self._heard > _STAYS_MS:
                self.hang_up()
            return False
        self._sending, self._heard = False, now
        try:
            if not self.server:
                self._memory.room_if_short()
                self.server = self._new_server()
            self._sending = self.server.serve(data)
        except MemoryError:  # the game matters more, and the PC asks again
            self.hang_up()
        self._memory.pc_answered()
        return True

    def hang_up(self) -> None:
        self.server, self._sending = None, False
