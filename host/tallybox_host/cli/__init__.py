"""The `tallybox` command. Each subcommand is a module here, imported only when it runs."""

import importlib
import sys

import click

from tallybox_engine import __version__

from ..problem import Problem
from .streams import prepare_streams

COMMANDS = {
    "sim": "Try the device on this computer.",
    "flash": "Install Tallybox on a board.",
    "sync": "Fetch the device's games.",
    "open": "Open the record book and the live table in a browser.",
    "add": "Record a game that was played without the device.",
    "list": "List the games.",
    "evenings": "List the evenings on which they were played.",
    "show": "Tell one game move by move.",
    "stats": "Print the standings, wins and match-ups.",
    "report": "Write the standings, records and games as one HTML file.",
    "export": "Write the games as CSV, JSON, raw logs or for BG Stats.",
    "import": "Take in a sheet of plays, BG Stats' export, a backup or logs.",
    "edit": "Correct a game's result, players, date or place.",
    "demo": "Open the report of a sample club's season.",
    "resolve": "Work out one combat or score.",
    "players": "List or change the people whom the device remembers.",
    "games": "Put your own games on the device.",
    "settings": "Show or change the device's settings.",
    "restore": "Put people, settings and own games on a new or wiped board.",
    "doctor": "Find out why a device does not work.",
    "pi": "Run the device on this Raspberry Pi.",
}

EXAMPLES = """\b
Examples:
  tallybox sim          play in the browser, with no hardware
  tallybox flash        install on the board that is plugged in
  tallybox sync         fetch its games
  tallybox open         read and correct them in the browser
"""


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, name: str) -> click.Command | None:
        if name not in COMMANDS:
            return None
        command: click.Command = importlib.import_module(f"{__name__}.{name}_command").command
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(COMMANDS.items()))


@click.group(
    "tallybox",
    cls=Commands,
    epilog=EXAMPLES,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(__version__, prog_name="tallybox")
def tallybox() -> None:
    """The PC's side of Tallybox, a pocket counter for board games."""


def main() -> None:
    prepare_streams()
    try:
        status = tallybox.main(prog_name="tallybox", standalone_mode=False)
        sys.stdout.flush()
    except click.exceptions.NoArgsIsHelpError as error:
        click.echo(error.format_message())
        status = 0
    except click.UsageError as error:
        path = error.ctx.command_path if error.ctx else "tallybox"
        status = fail(f"{' '.join(error.format_message().split())}\nTry: {path} --help", 2)
    except (Problem, click.ClickException) as error:
        status = fail(str(error))
    except (click.Abort, KeyboardInterrupt):
        status = fail("Stopped.", 130)
    except OSError as error:
        status = fail(f"{error.filename or 'tallybox'}: {error.strerror or error}.")
    sys.exit(status)


def fail(message: str, status: int = 1) -> int:
    click.echo(message, err=True)
    return status
