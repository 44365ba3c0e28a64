"""Keeps the C stack shallow, however deep the menus go.

On a board each level of `await` takes about 230 bytes of it, and a Pico has under 8 kB.
"""

from ..screens import Back, Done, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Coroutine, Generator
    from typing import Any

    Flow = Coroutine[Any, Any, Any]


class Subflow(Screen):
    """Awaiting this is like awaiting the flow itself, but that runs at the top of the stack."""

    def __init__(self, flow: "Flow") -> None:
        self.flow: Any = flow


def flattened(main: "Flow") -> "Generator[Screen, Any, None]":
    """Gives each screen to show, and takes its ending."""
    flows: list[Flow] = [main]
    ending: Done | Back | None = None
    while True:
        try:
            screen = flows[-1].send(ending)
        except StopIteration as done:
            ending = Done(done.value)
            del flows[-1]
        except Back as back:
            ending = type(back)()  # without its traceback
            del flows[-1]
        else:
            if isinstance(screen, Subflow):
                flows.append(screen.flow)
                screen.flow = None  # or its memory would outlast it
                ending = None
            else:
                ending = yield screen
                del screen  # what comes next may need its memory
