"""`tallybox flash`."""

import json
import tempfile
from pathlib import Path

import click

from tallybox_device.power import BATTERIES
from tallybox_device.storage.settings import CHOICES
from tallybox_engine import __version__

from ..build.board_files import firmware
from ..game_check.folders import check_games
from ..install import (
    board,
    boot_drive,
    doctor,
    images,
    install,
    install_micropython,
    new_board,
    one_file,
    safe_copy,
    wiring,
)
from ..install.talk import Talk
from ..install.target import Folder, Target
from ..link.panel_fault import panel_fault
from ..link.protocol import NoAnswer
from ..problem import Problem
from .options import port_option

EXAMPLES = """\b
Examples:
  tallybox flash
  tallybox flash --image ESP32_GENERIC.bin
  tallybox flash --pin up=18 --pin down=19 --display sh1106
  tallybox flash --to build
  tallybox flash --image RPI_PICO.uf2 --to new-pico-only.uf2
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
    type=click.Path(path_type=Path),
    metavar="PATH",
    help="Write the files for the board's root to this folder instead; or with --image, "
    "one .uf2 for a new Pico.",
)
@click.option(
    "--image",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    metavar="FILE",
    help="First install MicroPython from this .uf2 or .bin.",
)
@click.option(
    "--wireless/--no-wireless",
    default=None,
    help="Whether a new Pico is a W, which is otherwise asked.",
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
@click.option(
    "--yes", "-y", is_flag=True, help="Do not ask before downloading, replacing or erasing."
)
def command(
    port: str | None,
    name: str | None,
    to: Path | None,
    image: Path | None,
    wireless: bool | None,
    pin: tuple[str, ...],
    battery: str | None,
    yes: bool,
    **settings: str | None,
) -> None:
    """Install Tallybox on a board, or bring it up to date. Games and settings are kept.

    A board that lacks MicroPython is offered that too.
    """
    if to and port:
        raise click.UsageError("--to writes to no board, so it takes no --port.")
    if to and bool(image) != (to.suffix.lower() == ".uf2" and not to.is_dir()):
        raise click.UsageError("Give --to a folder, or with --image the name of a new .uf2 file.")
    chosen = {key: value for key, value in settings.items() if value}
    wishes, talk = wiring.Wishes(name, wiring.parse_pins(pin), battery, chosen), Talk(yes)
    for fault in check_games():
        click.echo(fault, err=True)
    firmware()  # whatever is wrong with it is said before the board is touched
    found = images.examine(image) if image else None
    if found:
        new_board.check(found.model, wishes)
    if to and found:
        _to_one_file(to, found, wishes, talk)
    elif to:
        _to_folder(to, wishes, talk)
    else:
        if found:
            port = install_micropython.from_image(found, port, talk)
        elif drive := None if port else boot_drive.only():
            port = new_board.in_boot_loader(drive[1], wireless, wishes, talk)
        _to_board(doctor.find_board(port), wishes, talk, bool(found))


def _to_folder(to: Path, wishes: wiring.Wishes, talk: Talk) -> None:
    if to.is_file():
        raise Problem(f"{to} is a file. Give --to a folder.")
    if list(to.glob("tallybox_*/__init__.py")):
        raise Problem(f"{to} holds Tallybox's source. Give --to a folder of its own.")
    _install(Folder(to), wishes, wishes.board or "", "", talk)
    talk.say(f"{to} holds the files for a board's root.")


def _to_one_file(to: Path, image: images.Image, wishes: wiring.Wishes, talk: Talk) -> None:
    if to.exists() and to.samefile(image.path):
        raise Problem("That would replace the image. Give --to another name.")
    with tempfile.TemporaryDirectory() as root:
        if image.model.board == "pico":
            _install(Folder(Path(root)), wishes, "pico", image.model.title, talk)
        to.write_bytes(one_file.combine(image, Path(root)))
    talk.say(f"{to} holds MicroPython and Tallybox for a {image.model.title}.")
    talk.say("Hold BOOTSEL as you plug the board in, and drag the file onto its drive.")
    talk.say("That replaces any stored games, people and settings. To update, use tallybox flash.")


def _to_board(port: str, wishes: wiring.Wishes, talk: Talk, own_image: bool) -> None:
    def copy(port: str) -> board.StoppedBoard:
        with board.stop(port) as running:
            talk.say(f"Found a {running.machine}, with MicroPython {running.release}.")
            name = _recognise(running, wishes.board)
            safe_copy.put_back(running, talk)
            _install(running, wishes, name, running.machine, talk)
        return running

    try:
        running = copy(port)
    except board.NoMicroPython:
        running = copy(port := new_board.silent(port, wishes, talk))
    except board.TooOld as old:
        running = copy(port := new_board.outdated(old, port, wishes, talk))
    if running.freezes and not own_image and (image := new_board.mended(running.machine, talk)):
        copy(port := install_micropython.from_image(image, port, talk))
    try:
        hello, _ = doctor.greet(port, wake=False)
    except NoAnswer as problem:
        raise Problem("The files are there, but do not start.\nRun `tallybox doctor`.") from problem
    talk.say(f"Tallybox {__version__} is running.")
    if fault := panel_fault(hello):
        talk.say(fault)


def _recognise(running: board.StoppedBoard, name: str | None) -> str:
    if board.too_old(running.release):
        raise board.TooOld(running)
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
    with talk.progress(plan.size, "Copying") as sent:
        install.carry_out(target, plan, sent)
    removed = f", and removed {len(plan.stale)} stale" if plan.stale else ""
    talk.say(f"Copied and verified {len(plan.changed)} of {len(plan.wanted)} files{removed}.")
