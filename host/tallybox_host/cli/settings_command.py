"""`tallybox settings`."""

from collections.abc import Callable

import click

from tallybox_device.storage.settings import CHOICES

from ..link.protocol import connect
from ..terminal import as_json, print_table
from .options import json_option, port_option

EXAMPLES = """\b
Examples:
  tallybox settings
  tallybox settings --display sh1106    if the panel is dark, shifted or shows noise
  tallybox settings --language ru --turned yes
"""
_HELP = {
    "language": "The language of the screens.",
    "brightness": "From dim to bright.",
    "turned": "Upside down, with the arrow buttons following.",
    "facing": "Two players sit face to face.",
    "display": "The panel's controller.",
}


def _typed(value: object) -> str:
    return ("yes" if value else "no") if isinstance(value, bool) else str(value)


_VALUES = {key: {_typed(value): value for value in sorted(CHOICES[key])} for key in CHOICES}


def _setting_options(function: Callable[..., None]) -> Callable[..., None]:
    for key in reversed(CHOICES):
        choice = click.Choice(list(_VALUES[key]), case_sensitive=False)
        function = click.option(f"--{key}", type=choice, help=_HELP.get(key))(function)
    return function


@click.command("settings", epilog=EXAMPLES)
@_setting_options
@port_option
@json_option
def command(port: str | None, in_json: bool, **typed: str | None) -> None:
    """Show the device's settings, or change them at once. This needs no working panel."""
    changes = {key: _VALUES[key][value] for key, value in typed.items() if value}
    with connect(port) as link:
        if changes:
            link.put("settings", changes)
        settings = link.get("settings")
    if in_json:
        print(as_json(settings, indent=2))
    else:
        rows = [
            (key, _typed(now), ", ".join(_VALUES.get(key, ()))) for key, now in settings.items()
        ]
        print_table(("Setting", "Now", "Choices"), sorted(rows))
