"""The parts of the device, wired together for the flows and the loop."""

from tallybox_engine.words import Words

from .clock import Clock, TurnTimer
from .display.canvas import Canvas
from .display.refresher import Refresher
from .input.keys import Keys
from .memory import Memory
from .power import Power
from .screens import ALL, Screen
from .screens.banner import Banner
from .serial.listener import Listener
from .storage.logs import Logs
from .storage.pack import Pack
from .storage.running_game import RunningGame
from .storage.saver import Saver
from .storage.settings import Settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from .boards import Board
    from .serial.server import Server


class App:
    def __init__(self, board: "Board") -> None:
        self.board = board
        self.memory = Memory(self._forget)
        self.rules = self.memory.load  # of a game, by its id
        self.clock = Clock(board.ms(), board.entropy())
        self.timer, self.banner = TurnTimer(self.clock), Banner(self.clock)
        self.settings, self.logs = Settings(board), Logs(board)
        self.running = RunningGame(self.logs, self.settings.documents, self.clock, self.rules)
        self.saver = Saver(self.running, self.logs, self.settings)
        self.pack = Pack(board.root)
        self.canvas = Canvas(self.pack, board.recorder)
        self.panel = Refresher(board.display, self.canvas.pixels)
        self.power = Power(board, self.settings, self.clock, self.banner)
        self.keys = Keys(board.contacts)
        self.listener = Listener(board, self.memory, self._new_server)
        self.screen = Screen()
        self.dirty = 0  # how much of the screen has to be drawn again
        self.failures = 0  # since a press last led to a picture
        self.starved = False  # one of them, in this power-up, was for memory
        self.speak()
        self.reconfigure()

    def speak(
        self, game: str = "", names: "Sequence[str]" = (), short: "Sequence[str]" = ()
    ) -> None:
        """Use the words of the device and of one game, in the language that is set."""
        self._game = game
        self.canvas.words = Words(self.pack.words(self.settings["language"], game), names, short)

    def reconfigure(self) -> None:
        """Follow a change of the settings, the people or the users' own games."""
        words = self.canvas.words
        self.speak(self._game, words.names, words.short_names)
        self.panel.configure(self.settings["display"], self.settings["turned"])
        self.power.wake()
        self.perished = self.screen.perishable
        self.redraw(ALL)

    def redraw(self, how_much: int) -> None:
        if how_much > self.dirty:
            self.dirty = how_much

    def save(self, everything: bool = True) -> bool:
        """Write to the flash now. False if some of it has to wait for room."""
        moves = self.running.unsaved()
        saved = self.saver.save(self.clock.now, everything)
        if moves and not self.running.unsaved():
            self.redraw(self.screen.saved())
        return saved

    def _forget(self) -> None:
        self.canvas.forget()
        self.listener.server = None  # the game matters more, and the PC asks again
        self.settings.forget_titles()
        if self.running.journal:
            self.running.journal.close()

    def _new_server(self) -> "Server":
        from .serial.server import Server

        return Server(
            self.board,
            self.clock,
            self.logs,
            self.running,
            self.settings,
            save=self.save,
            reconfigure=self.reconfigure,
            make_room=self.memory.make_room,
            panel=self.panel,
        )
