"""Keeps the C stack shallow, however deep the menus go.

On a board each level of `await` takes about 230 bytes of it, and a Pico has under 8 kB.
"""

from ..screens import Back, Done, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Coroutine
    from typing import Any

    Flow = Coroutine[Any, Any, Any]


class Subflow(Screen):
    """Awaiting this is like awaiting the flow itself, but that runs at the top of the stack."""

    def __init__(self, flow: "Flow") -> None:
        self.flow: Any = flow


class Flows:
    """The running flows, of which the last shows its screens."""

    def __init__(self, main: "Flow") -> None:
        self._flows = [main]

    def send(self, ending: "Done | Back | None") -> Screen:
        """Takes the last screen's ending, and gives the next screen."""
        flows = self._flows
        while True:
            try:
                screen: Screen = flows[-1].send(ending)
            except StopIteration as done:
                ending = Done(done.value)
                del flows[-1]
            except Back as back:
                ending = type(back)()  # without its traceback
                del flows[-1]
            else:
                if not isinstance(screen, Subflow):
                    return screen
                flows.append(screen.flow)
                screen.flow = ending = None  # a flow that has ended is then held by nothing
