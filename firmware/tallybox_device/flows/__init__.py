"""Flows are the dialogues: short coroutines that await screens. They hold no coordinates."""

from tallybox_engine.loading import borrow

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Awaitable
    from typing import Any


def visit(flow: str, *values: object) -> "Awaitable[Any]":
    """Start "module.function", a flow that is seldom needed. Its memory comes back when it ends."""
    module, function = flow.split(".")
    running: Awaitable[Any] = getattr(
        borrow("tallybox_device.flows.on_demand." + module), function
    )(*values)
    return running
