"""Keeps the C stack shallow, however deep the menus go.

On a board each level of `await` takes about 230 bytes of it, and a Pico has under 8 kB.
"""

from ..screens import Back, Done, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Coroutine
    from typing import Any

    from ..memory import Memory

    Flow = Coroutine[Any, Any, Any]


class Subflow(Screen):
    """Awaiting this is like awaiting the flow itself, but that runs at the top of the stack."""

    def __init__(self, flow: "Flow") -> None:
        self.flow: Any = flow


class Flows:
    """The running flows, of which the last shows its screens."""

    def __init__(self, main: "Flow", memory: "Memory") -> None:
        self._flows, self._memory = [main], memory
        memory.flow_runs(1)

    def send(self, ending: "Done | Back | None") -> Screen:
        """Takes the last screen's ending, and gives the next screen."""
        flows = self._flows
        while True:
            try:
                screen: Screen = flows[-1].send(ending)
            except StopIteration as done:
                ending = Done(done.value)
            except Back as back:
                ending = type(back)()  # without its traceback
            else:
                if not isinstance(screen, Subflow):
                    return screen
                flows.append(screen.flow)
                screen.flow = ending = None  # a flow that has ended is then held by nothing
            if ending:
                del flows[-1]
            self._memory.flow_runs(len(flows))
