"""Key scripts as bare key presses, to replay with no recorder and in any language."""

import json
import tempfile
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

from tallybox_host.sim import examples, script
from tallybox_host.sim.cpython import CPythonDevice
from tallybox_host.sim.player import Player

from .logs import stored_games


class Step(NamedTuple):
    action: str  # a key, "wait" or "cut"
    ms: int = 0
    screen: str = ""  # the class of the screen that took the key
    text: str = ""  # what it showed
    starts_game: bool = False  # it is the last answer of a setup


class Transcriber(Player):
    def __init__(self, device: CPythonDevice) -> None:
        super().__init__(device)
        self.steps: list[Step] = []
        self._device = device
        self._setting_up = False

    def hold(self, key: str, ms: int) -> None:
        step = Step(key, ms, type(self._device.app.screen).__name__, self.screen())
        self._setting_up |= self.device.probe("screen") == "home"
        super().hold(key, ms)
        at_table = self.device.probe("screen") == "table"
        # In place of the wait that follows every press.
        self.steps[-1] = step._replace(starts_game=self._setting_up and at_table)
        self._setting_up &= not at_table

    def wait(self, ms: int) -> None:
        self.steps.append(Step("wait", ms))
        super().wait(ms)

    def cut(self) -> None:
        self.steps.append(Step("cut"))
        super().cut()


class Example(NamedTuple):
    steps: list[Step]
    log: bytes


def write_files(folder: Path, files: Mapping[str, bytes]) -> None:
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def recorded(path: Path, files: Mapping[str, bytes]) -> Example:
    """What a script does on a device that holds those files."""
    with tempfile.TemporaryDirectory() as folder:
        write_files(Path(folder), files)
        with CPythonDevice(Path(folder), seed=1) as device:
            recorder = Transcriber(device)
            lines = script.parse(path.read_bytes(), path.name)
            script.run(lines, recorder, lambda text: None, lambda picture, path: None)
        old = {Path(folder, name) for name in files}
        logs = sorted(set(Path(folder).rglob("*.log")) - old)
        return Example(recorder.steps, logs[0].read_bytes() if logs else b"")


@cache
def example(id: str, beside_games: bool = False) -> Example:
    """A device with stored games has no self-test on its home screen, so the presses differ."""
    return recorded(examples()[id], stored_games(1, 1) if beside_games else {})


def perform(player: Player, step: Step) -> None:
    if step.action == "wait":
        player.wait(step.ms)
    elif step.action == "cut":
        player.cut()
    else:
        player.hold(step.action, step.ms)


def flashed_with(language: str) -> dict[str, bytes]:
    return {
        "tallybox.json": json.dumps({"stamp": "1", "settings": {"language": language}}).encode()
    }
