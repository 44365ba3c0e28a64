"""Tells which MicroPython a board lacks, offers it, and installs it. Each returns the port."""

from ..link import ports
from ..problem import Problem
from . import board, boot_drive, download, images, install_micropython, wiring
from .esp_loader import Loader
from .images import Model
from .talk import Talk

_NO_ESP = ports.USB_IDS[0x2E8A, 0x0005], ports.USB_IDS[0x0525, 0xA4A7]


def in_boot_loader(chip: str, wireless: bool | None, wishes: wiring.Wishes, talk: Talk) -> str:
    """A Pico's drive names its chip, but not whether the board has a radio."""
    plain = Model("pico", chip)
    check(plain, wishes)
    talk.say(f"Found an {chip} in its boot loader.")
    if wireless is None:
        wireless = talk.ask(
            f"Is it a {plain.title} W, with a metal can at the end away from the USB socket?",
            "Add --wireless if it is, or --no-wireless.",
        )
    image = download.offer(Model("pico", chip, wireless), install_micropython.MAY_ERASE, talk)
    return install_micropython.onto_drive(image, talk)


def silent(port: str, wishes: wiring.Wishes, talk: Talk) -> str:
    """Only an ESP32 has a port without MicroPython."""
    if wishes.board == "pico" or install_micropython.kind_of(port) in _NO_ESP:
        raise Problem(f"{board.NoMicroPython(port)}\n{boot_drive.HOW}")
    loader = Loader()
    model = Model(wishes.board) if wishes.board else loader.identify(port)
    check(model, wishes)
    why = f"No MicroPython answers on this {model.title}. {install_micropython.REPLACES}"
    return install_micropython.through_loader(loader, download.offer(model, why, talk), port, talk)


def outdated(old: board.TooOld, port: str, wishes: wiring.Wishes, talk: Talk) -> str:
    # Another maker's RP2040 board keeps its files elsewhere, and a Pico's image would lose them.
    if not old.name or (old.name == "pico" and "Raspberry Pi Pico" not in old.machine):
        raise Problem(f"{old}\nGet its image from https://micropython.org/download/ for --image.")
    model = images.model_of(old.name, old.machine)
    check(model, wishes)
    return install_micropython.from_image(download.offer(model, str(old), talk), port, talk)


def check(model: Model, wishes: wiring.Wishes) -> None:
    """Before anything is changed."""
    if wishes.board not in (None, model.board):
        raise Problem(f"That is {model.board}, not {wishes.board}. Leave out --board.")
    wiring.check_each(model.board, model.title, wishes.pins)
