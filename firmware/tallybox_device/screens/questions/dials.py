"""Picks the screen that suits the numbers to enter."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from tallybox_engine.ask import Dials

    from .fields import Fields

_TYPED_FROM = 999  # a lone dial that goes this far has a keypad too


def screen_for(question: "Dials", before: "Sequence[Any]" = ()) -> "Fields":
    """`before` holds the answers that Back has dropped, so that they need not be entered again."""
    dials = question.dials
    values = [value for dial, value in zip(dials, before) if dial.allows(value)]
    if len(values) < len(dials):
        values = [dial.start for dial in dials]
    if dials[2:] or any(dial.values for dial in dials):
        from .form import Form

        return Form(question, values)
    short = max(dials[0].high, -dials[0].low) < _TYPED_FROM and not dials[0].typed
    if dials[1:] or dials[0].blank or short:
        from .large_dials import LargeDials

        return LargeDials(question, values)
    from .keypad import Amount

    return Amount(question, values)
