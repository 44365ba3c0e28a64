"""The options that several commands share."""

from typing import Any

import click

from ..words.wordbook import LANGUAGES

language_option = click.option(
    "--language",
    type=click.Choice(LANGUAGES, case_sensitive=False),
    default="en",
    help="The language that games are told in.",
)
json_option = click.option("--json", "in_json", is_flag=True, help="Print JSON.")
winner_option = click.option(
    "--winner",
    "winners",
    metavar="NAME",
    multiple=True,
    help="Who won. Repeatable. In a cooperative game: everybody or nobody.",
)
port_option = click.option(
    "--port",
    metavar="PORT",
    help="Its serial port, such as COM5 or /dev/ttyACM0. Without this it is searched for.",
)


class ListsByDefault(click.Group):
    """`NAME` alone means `NAME list`, and options may stand before the verb."""

    def parse_args(self, ctx: click.Context, args: list[Any]) -> list[str]:
        at = 0
        while at < len(args) and args[at].startswith("-") and args[at] not in ctx.help_option_names:
            at += 2 if args[at] == "--port" else 1
        if not ctx.resilient_parsing:
            args = [*(args[at : at + 1] or ["list"]), *args[:at], *args[at + 1 :]]
        return super().parse_args(ctx, args)
