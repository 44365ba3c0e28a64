"""Listens for the PC, and has a server answer it for as long as it keeps asking."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..boards import Board
    from ..memory import Memory
    from .server import Server

_STAYS_MS, _STALLED_MS = 20_000, 150
_DRIP = 64  # bytes sent to a UART in one turn of the loop, so that buttons keep working


class Listener:
    server: "Server | None" = None
    _heard = _sent = 0
    _reply = b""  # it goes out whole, even if the server has to make room

    def __init__(
        self, board: "Board", memory: "Memory", new_server: "Callable[[], Server]"
    ) -> None:
        self._board, self._memory, self._new_server = board, memory, new_server

    def serve(self, now: int) -> bool:
        """True while the PC has more for us to do."""
        data = self._board.receive()
        if data:
            self._heard = now
            self._take(data)
        elif now - self._heard > _STAYS_MS:
            self.server = None
        if not self._reply:
            return bool(data)
        board, before = self._board, self._board.ms()
        end = len(self._reply) if board.name == "pico" else self._sent + _DRIP  # USB is quick
        board.send(memoryview(self._reply)[self._sent : end])
        self._sent = end
        # A USB port that is open but unread blocks each write. The PC will ask again.
        if end >= len(self._reply) or board.ms() - before > _STALLED_MS:
            self._reply = b""
        return True

    def _take(self, data: bytes) -> None:
        try:
            if not self.server:
                self._memory.room_if_short()
                self.server = self._new_server()
            if reply := self.server.reply(data):
                self._reply, self._sent = reply, 0
        except MemoryError:  # the game matters more, and the PC asks again
            self.server = None
        self._memory.pc_answered()
