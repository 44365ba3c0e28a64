"""Menus as data. A row is a label, whether it is shown, and what it does."""

from tallybox_engine.loading import Unloading

from ..screens import Back
from ..screens.menu import Menu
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


async def follow(menu: Menu) -> "Any":
    """Do what the chosen row does, and return its result. Back from there comes back here."""
    while True:
        _, _, action = await menu
        try:
            with Unloading():
                return await Subflow(action())
        except Back:
            pass
