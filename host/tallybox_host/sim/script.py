"""Key scripts, as docs/simulator.md describes them. A script is checked whole before it runs."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from tallybox_device.boards.pins import KEYS

from ..problem import Problem
from ..textfile import decode
from .player import Player

COMMANDS = (
    "press",
    "hold",
    "wait",
    "choose",
    "start",
    "expect",
    "screen",
    "shot",
    "presses",
    "cut",
)
LONGEST_WAIT_MS = 24 * 3600 * 1000


class Instruction(NamedTuple):
    where: str
    command: str
    text: str


def parse(source: bytes, name: str) -> list[Instruction]:
    lines = []
    for number, raw in enumerate(decode(source, name).splitlines(), 1):
        words = re.sub(r"(^|\s)#.*", "", raw).split()
        if words:
            text = re.sub(r'^"(.+)"$', r"\1", " ".join(words[1:]))
            line = Instruction(f"{name}, line {number}", words[0].lower(), text)
            if mistake := _mistake(line.command, text.lower().split()):
                raise Problem(f"{line.where}: {mistake}.")
            lines.append(line)
    return lines


def _mistake(command: str, words: list[str]) -> str:
    if command not in COMMANDS:
        return f'"{command}" is no command. The commands are {", ".join(COMMANDS)}'
    if command in ("screen", "presses", "cut"):
        return f"{command} takes nothing after it" if words else ""
    if command in ("hold", "wait"):
        example = "hold down 1500" if command == "hold" else "wait 3000"
        if len(words) != len(example.split()) - 1 or not re.fullmatch("[0-9]{1,9}", words[-1]):
            return f"write it as in: {example}"
        if int(words[-1]) > LONGEST_WAIT_MS:
            return f"the longest time is {LONGEST_WAIT_MS} ms, a day"
    if not words:
        return f"{command} needs something after it"
    for key in {"press": words, "hold": words[:1]}.get(command, []):
        if key not in KEYS:
            return f'"{key}" is no key. The keys are {", ".join(KEYS)}'
    return ""


def save_shot(picture: Image.Image, path: Path) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        picture.save(path, "PNG")
    except OSError as error:
        raise Problem(f"cannot write {path}: {error.strerror}") from error


def run(
    lines: list[Instruction],
    player: Player,
    say: Callable[[str], None] = print,
    shot: Callable[[Image.Image, Path], None] = save_shot,
) -> None:
    for where, command, text in lines:
        words = text.lower().split()
        try:
            match command:
                case "press":
                    player.press(*words)
                case "hold":
                    player.hold(words[0], int(words[1]))
                case "wait":
                    player.wait(int(text))
                case "choose":
                    player.choose(text)
                case "start":
                    player.start(text.lower())
                case "expect":
                    player.expect(text)
                case "screen":
                    say(player.screen())
                case "shot":
                    shot(player.device.oled.picture(), Path(text))
                case "presses":
                    say(str(player.presses))
                    player.presses = 0
                case "cut":
                    player.cut()
        except Problem as problem:
            problem.args = (f"{where}: {problem}",)
            raise
    player.settle()
