"""Tells which MicroPython a board lacks, offers it, and installs it."""

from ..link import ports
from ..problem import Problem
from . import board, boot_drive, download, images, install_micropython, wiring
from .esp_loader import Loader
from .images import Model
from .talk import Talk

_FREEZES = "With this MicroPython, a Pico on cells freezes if it is unplugged during a sync."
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
    if not _has_image(old.name, old.machine):
        raise Problem(f"{old}\nGet its image from https://micropython.org/download/ for --image.")
    model = images.model_of(old.name, old.machine)
    check(model, wishes)
    return install_micropython.from_image(download.offer(model, str(old), talk), port, talk)


def mended(machine: str, talk: Talk) -> images.Image | None:
    """The image for a Pico that freezes. It plays all the same, so a refusal is no failure."""
    try:
        if not _has_image("pico", machine):
            raise Problem(f"{_FREEZES}\nGive --image its maker's MicroPython 1.26.1 or later.")
        return download.offer(images.model_of("pico", machine), _FREEZES, talk)
    except Problem as problem:
        talk.say(f"{problem}\nMicroPython stays as it is.")
        return None


def _has_image(name: str, machine: str) -> bool:
    """Another maker's RP2040 board may have other flash and pins than a Pico's image takes."""
    return bool(name) and (name != "pico" or "Raspberry Pi Pico" in machine)


def check(model: Model, wishes: wiring.Wishes) -> None:
    """Before anything is changed."""
    if wishes.board not in (None, model.board):
        raise Problem(f"That is {model.board}, not {wishes.board}. Leave out --board.")
    wiring.check_each(model.board, model.title, wishes.pins)
