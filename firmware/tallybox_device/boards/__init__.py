"""All that the firmware needs of the hardware. Only this folder touches it."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, Protocol

    from ..input.contacts import Contacts

    class Display(Protocol):
        """Each method raises OSError while the panel does not answer."""

        def start(self, kind: str, turned: bool) -> None:
            """Find the panel and set every mode. Harmless on one that is running."""

        def light(self, level: int) -> None:
            """Set the contrast, 1 to 255, or switch off with 0."""

        def write(self, page: int, column: int, data: memoryview) -> None: ...

    class Recorder(Protocol):
        """The simulator's view of what is drawn. A real board has none."""

        def clear(self, x: int, y: int, width: int, height: int) -> None: ...
        def text(self, x: int, y: int, width: int, height: int, text: str, whole: bool) -> None: ...
        def crash(self, traceback: str) -> None: ...

    class Board(Protocol):
        name: str  # in the pin table
        id: str  # 12 hex digits
        root: str  # the folder that holds the pack and tallybox/, with a slash at its end
        pins: dict[str, int]
        options: dict[str, Any]  # what `tallybox flash` wrote to tallybox.json
        display: Display
        contacts: Contacts  # which the board samples by itself, until stop()
        recorder: Recorder | None
        shut_down: Callable[[], None] | None

        def ms(self) -> int:
            """A millisecond counter that may wrap at 2**30."""

        def sleep(self, ms: int) -> None: ...

        def nap(self, ms: int) -> None:
            """On cells, draw little current for that long, or until a key moves or USB comes.
            On USB, or where the board cannot tell, it returns at once."""

        def stop(self) -> None: ...

        def bus_stuck(self) -> bool:
            """Whether something holds a line of the panel's bus low."""

        def restart(self) -> None:
            """Start again with an empty heap."""

        def receive(self) -> bytes:
            """A few bytes from the serial port, or none. It never waits."""

        def send(self, data: memoryview) -> None: ...

        def roll(self, sides: int) -> int:
            """From 1 to `sides`, each as likely."""

        def entropy(self) -> bytes:
            """Six bytes that no other game or power-up will have."""

        def millivolts(self) -> int:
            """The battery's voltage, or 0 where it is not sensed or USB is known to be in."""

        def free_blocks(self) -> int:
            """Free storage, in blocks of 4 kB."""

        def commit(self, path: str) -> None:
            """Make a closed or renamed file outlast a power cut."""

        def traceback(self, error: Exception) -> str: ...
