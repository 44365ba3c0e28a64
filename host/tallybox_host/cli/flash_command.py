"""`tallybox flash`."""

import json
from pathlib import Path

import click

from tallybox_device.app.power import BATTERIES
from tallybox_device.storage.settings import CHOICES
from tallybox_engine import __version__

from ..device.link import NoAnswer
from ..flash import board, doctor, images, install, renew, wiring
from ..flash.talk import Talk
from ..flash.target import Folder, Target
from ..problem import Problem
from .options import port_option

EXAMPLES = """\b
Examples:
  tallybox flash
  tallybox flash --image ESP32_GENERIC.bin
  tallybox flash --pin up=18 --pin down=19 --display sh1106
  tallybox flash --to build
"""


@click.command("flash", epilog=EXAMPLES)
@port_option
@click.option(
    "--board",
    "name",
    type=click.Choice(list(wiring.CHIPS), case_sensitive=False),
    help="Whose pins to use, where the board is not recognised. Every Pico is a pico.",
)
@click.option(
    "--to",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Write the files for the board's root here instead.",
)
@click.option(
    "--image",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    metavar="FILE",
    help="First install MicroPython from this .uf2 or .bin.",
)
@click.option(
    "--pin",
    multiple=True,
    metavar="NAME=GPIO",
    help=f"Move one of {', '.join(wiring.NAMES)}. It is remembered until NAME=default.",
)
@click.option("--display", type=click.Choice(CHOICES["display"], case_sensitive=False))
@click.option("--language", type=click.Choice(CHOICES["language"], case_sensitive=False))
@click.option(
    "--battery",
    type=click.Choice([*BATTERIES, "none"], case_sensitive=False),
    help="Show the charge of these cells.",
)
@click.option("--yes", "-y", is_flag=True, help="Do not ask before replacing or erasing.")
def command(
    port: str | None,
    name: str | None,
    to: Path | None,
    image: Path | None,
    pin: tuple[str, ...],
    battery: str | None,
    yes: bool,
    **settings: str | None,
) -> None:
    """Install Tallybox on a board, or bring it up to date. Games and settings are kept."""
    if to and (port or image):
        raise click.UsageError("--to writes to a folder, so it takes no --port or --image.")
    chosen = {key: value for key, value in settings.items() if value}
    wishes, talk = wiring.Wishes(name, wiring.parse_pins(pin), battery, chosen), Talk(yes)
    if to:
        if list(to.glob("tallybox_*/__init__.py")):
            raise Problem(f"{to} holds Tallybox's source. Give --to a folder of its own.")
        _install(Folder(to), wishes, name or "", "", talk)
        talk.say(f"{to} holds the files for a board's root.")
        return
    if image:
        found = images.examine(image)
        if name not in (None, found.board):
            raise Problem(f"That image is for {found.board}, not {name}.\n{images.advice(name)}")
        wiring.check_each(found.board, "", wishes.pins)
        port = renew.install(found, port, talk)
    port = doctor.find_board(port)
    try:
        with board.stop(port) as running:
            talk.say(f"Found a {running.machine}, with MicroPython {running.release}.")
            _install(running, wishes, _recognise(running, name), running.machine, talk)
    except board.NoMicroPython as problem:
        advice = "Press RESET, and run: tallybox flash" if image else images.advice(name)
        raise Problem(f"{problem}\n{advice}") from problem
    try:
        hello, _ = doctor.greet(port, wake=False)
    except NoAnswer as problem:
        raise Problem("The files are there, but do not start.\nRun `tallybox doctor`.") from problem
    talk.say(f"Tallybox {__version__} is running.")
    if not hello.panel:
        talk.say(doctor.no_panel(hello))


def _recognise(running: board.Board, name: str | None) -> str:
    if running.too_old:
        raise doctor.too_old(running)
    if running.name and name not in (None, running.name):
        raise Problem(f"This board is {running.name}, not {name}. Leave out --board.")
    if not (name := name or running.name):
        raise Problem(
            "Tallybox has no pin table for this board.\n"
            "To try it all the same, name the nearest with --board, and move pins with --pin."
        )
    return name


def _install(target: Target, wishes: wiring.Wishes, name: str, machine: str, talk: Talk) -> None:
    plan = install.plan(target, lambda earlier: wiring.options(earlier, wishes, name, machine))
    install.check_room(target, plan)
    options = json.loads(plan.wanted.get(wiring.FILE, b"{}"))
    if pins := options.get("pins"):
        talk.say("Your own pins: " + ", ".join(f"{key} {gpio}" for key, gpio in pins.items()) + ".")
        for caution in wiring.cautions(options["board"], pins):
            talk.say(caution)
    if plan.foreign_main:
        talk.confirm("There is another program's main.py, which Tallybox would replace.")
        talk.say(f"It is kept as {install.set_main_aside(target)}.")
    with talk.progress(plan.size) as sent:
        install.carry_out(target, plan, sent)
    removed = f", and removed {len(plan.stale)} stale" if plan.stale else ""
    talk.say(f"Copied and verified {len(plan.changed)} of {len(plan.wanted)} files{removed}.")
