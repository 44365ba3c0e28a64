"""`tallybox doctor`."""

import click

from ..install.doctor import examine
from .options import port_option

EXAMPLES = """\b
Examples:
  tallybox doctor
  tallybox doctor --port COM5
"""


@click.command("doctor", epilog=EXAMPLES)
@port_option
def command(port: str | None) -> None:
    """Find out why a device does not work, and show its last crash. No file is changed."""
    examine(port, click.echo)
