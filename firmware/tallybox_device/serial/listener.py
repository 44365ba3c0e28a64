"""Listens for the PC, and has a server answer it for as long as it keeps asking."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..boards import Board
    from .server import Server

_STAYS_MS = 20_000


class Listener:
    server: "Server | None" = None
    _heard = 0
    _sending = False

    def __init__(self, board: "Board", new_server: "Callable[[], Server]") -> None:
        self._board, self._new_server = board, new_server

    def serve(self, now: int) -> bool:
        """True while the PC has more for us to do."""
        data = self._board.receive()
        if not (data or self._sending):
            if self.server and now - self._heard > _STAYS_MS:
                self.hang_up()
            return False
        self._sending, self._heard = False, now
        try:
            self.server = self.server or self._new_server()
        except MemoryError:  # the game matters more, and the PC says that there is no answer
            return False
        self._sending = self.server.serve(data)
        return True

    def hang_up(self) -> None:
        self.server, self._sending = None, False
