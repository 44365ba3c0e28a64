"""Menus as data. A row is a label, whether it is shown, and what it does."""

from ..screens import Back
from ..screens.menus.menu import Menu
from .subflows import Subflow

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any, TypeAlias

    from tallybox_engine.words import Phrase

    from .subflows import Flow

    Row: TypeAlias = tuple[Phrase, object, Callable[[], Flow]]


def menu_of(title: "Phrase", rows: "Sequence[Row]") -> Menu:
    return Menu(title, [row for row in rows if row[1]], lambda row: row[0])


def follow_made(title: "Phrase", values: "Sequence[Any]", row: "Callable[[Any], Row]") -> "Flow":
    """For a long list, whose rows are made as they are shown."""
    return follow(Menu(title, values, lambda value: row(value)[0]), row)


async def follow(menu: Menu, row: "Callable[[Any], Row]" = lambda row: row) -> "Any":
    """Do what the chosen row does, and return its result. Back from there comes back here."""
    while True:
        _, _, action = row(await menu)
        try:
            return await Subflow(action())
        except Back:
            pass
