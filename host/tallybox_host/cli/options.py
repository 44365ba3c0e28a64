"""The options that several commands share."""

from collections.abc import Callable
from typing import Any

import click

from tallybox_engine.result import COMPETITIVE, COOPERATIVE, HIGHEST_WINS, LOWEST_WINS, SOLO

from ..words.wordbook import LANGUAGES

_ORDERS = {True: LOWEST_WINS, False: HIGHEST_WINS}

language_option = click.option(
    "--language",
    type=click.Choice(LANGUAGES, case_sensitive=False),
    default="en",
    help="The language that games are told in.",
)
json_option = click.option("--json", "in_json", is_flag=True, help="Print JSON.")
port_option = click.option(
    "--port",
    metavar="PORT",
    help="Its serial port, such as COM5 or /dev/ttyACM0. Without this it is searched for.",
)


def result_options(command: Callable[..., None]) -> Callable[..., None]:
    """They reach the command as `scores`, `winners`, `ranks`, `teams`, `kind` and `order`."""
    options = [
        click.option("--scores", metavar="SCORES", help="One for each seat, with commas between."),
        click.option(
            "--winner",
            "winners",
            metavar="NAME",
            multiple=True,
            help="Who won. Repeat it for a team. Or: draw, everybody, nobody.",
        ),
        click.option("--ranks", metavar="RANKS", help='Each seat\'s place, as in "2, 1, 3".'),
        click.option("--teams", metavar="TEAMS", help='Each seat\'s team, as in "a, b, a, b".'),
        click.option(
            "--kind",
            type=click.Choice([COMPETITIVE, COOPERATIVE, SOLO, ""], case_sensitive=False),
            metavar="KIND",
            help="competitive, cooperative or solo. Only competitive games are rated.",
        ),
        click.option(
            "--lowest/--highest",
            "order",
            default=None,
            callback=lambda ctx, param, lowest: _ORDERS.get(lowest),
            help="Which score wins. A title remembers it.",
        ),
    ]
    for option in reversed(options):
        command = option(command)
    return command


class ListsByDefault(click.Group):
    """`NAME` alone means `NAME list`, and options may stand before the verb."""

    def parse_args(self, ctx: click.Context, args: list[Any]) -> list[str]:
        at = 0
        while at < len(args) and args[at].startswith("-") and args[at] not in ctx.help_option_names:
            at += 2 if args[at] == "--port" else 1
        if not ctx.resilient_parsing:
            args = [*(args[at : at + 1] or ["list"]), *args[:at], *args[at + 1 :]]
        return super().parse_args(ctx, args)
