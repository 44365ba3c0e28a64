"""The example games as bare key presses, to replay with no recorder and in any language."""

import json
import tempfile
from functools import cache
from pathlib import Path
from typing import NamedTuple

from tallybox_host.sim import examples, script
from tallybox_host.sim.cpython import CPythonDevice
from tallybox_host.sim.player import Player


class Step(NamedTuple):
    action: str  # a key, "wait" or "cut"
    ms: int = 0
    screen: str = ""  # the class of the screen that took the key
    text: str = ""  # what it showed


class Recorder(Player):
    def __init__(self, device: CPythonDevice) -> None:
        super().__init__(device)
        self.steps: list[Step] = []
        self._device = device

    def hold(self, key: str, ms: int) -> None:
        self.steps.append(Step(key, ms, type(self._device.app.screen).__name__, self.screen()))
        super().hold(key, ms)
        self.steps.pop()  # the wait that follows every press

    def wait(self, ms: int) -> None:
        self.steps.append(Step("wait", ms))
        super().wait(ms)

    def cut(self) -> None:
        self.steps.append(Step("cut"))
        super().cut()


class Example(NamedTuple):
    steps: list[Step]
    log: bytes


@cache
def example(id: str) -> Example:
    path = examples()[id]
    with tempfile.TemporaryDirectory() as folder, CPythonDevice(Path(folder), seed=1) as device:
        recorder = Recorder(device)
        script.run(script.parse(path.read_bytes(), path.name), recorder, len, lambda *_: None)  # type: ignore[arg-type]
        return Example(recorder.steps, min(Path(folder).rglob("*.log")).read_bytes())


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
