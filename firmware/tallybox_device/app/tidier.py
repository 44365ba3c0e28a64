"""When to collect garbage, and what a heap with room is used for.

A collection comes right after a press's picture, since the next press is then furthest off.
"""

from tallybox_engine.loading import Unloading, unload_all

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ..boards import Board
    from ..display.canvas import Canvas
    from ..storage.running_game import RunningGame

# How much litter each of these makes. A roomy heap is collected once it has that of a press.
PICTURE, ERRAND, PRESS = 1, 4, 8


class Tidier:
    def __init__(self, board: "Board", canvas: "Canvas", running: "RunningGame") -> None:
        self.litter = PRESS  # since the last collection
        self.errands: Iterator[bool] | None = None  # for a roomy heap, while the keys rest
        self._board, self._canvas, self._running = board, canvas, running

    def work(self, idle: bool) -> None:
        if self.litter >= (PRESS if self._board.roomy else PICTURE):
            self.litter = 0
            if self._running.journal:
                self._running.journal.close()  # an open file has a buffer of 1 kB
            self.collect(plug=not self.errands)  # the gaps are first for the errands' code
        elif self.errands and idle:
            self.litter += ERRAND
            if not (self._board.roomy and next(self.errands, False)):
                self.errands = None

    def collect(self, plug: bool = False) -> None:
        """Collect now, and suit the caches to the heap that is left."""
        self._board.collect(plug)
        if Unloading.keeps and not self._board.roomy:
            unload_all()
        Unloading.keeps = self._canvas.roomy = self._board.roomy
