"""The firmware in this process, with a folder for its flash."""

import builtins
import importlib.util
import os
import shutil
import time
import traceback
from pathlib import Path
from types import ModuleType, SimpleNamespace
from typing import Any

from tallybox_device.app import App
from tallybox_device.flows.main import main
from tallybox_device.loop import Loop

from ..build.pack import install_pack
from .device import Build, Device
from .guest.chip import MACHINES, VirtualChip
from .guest.recorder import TextRecorder
from .port import Port


class CPythonDevice(Device):
    app: App
    loop: Loop
    chip: VirtualChip

    def __init__(self, data: Path, seed: int | None = None, build: Build | None = None) -> None:
        super().__init__(data, seed, build)
        self.on = False
        self.incoming, self.outgoing = bytearray(), bytearray()  # on the serial port
        self._recorder = TextRecorder()
        self._started = 0.0

    def power_on(self) -> None:
        install_pack(self.data)
        build = self.build
        self.oled.power_on()
        self.incoming.clear()
        self.chip = VirtualChip(
            build.board,
            build.wires,
            self.unique_id,
            self.next_seed(),
            self.oled.write,
            self._driven,
            build.ticks,
        )
        board = self._board_module().MicroBoard(self.data.resolve().as_posix() + "/")
        board.recorder = self._recorder
        self.app = self._recorder.app = App(board)
        self.loop = Loop(self.app, main)
        self.on, self._started = True, time.monotonic()
        self.advance(20)

    def power_off(self) -> None:
        if self.on:
            self.app.pack.file.close()
            if self.app.running.journal:
                self.app.running.journal.close()
        self.on = False
        self.oled.power_on()  # which leaves it dark

    def set_key(self, key: str, down: bool) -> None:
        self.chip.set_key(key, down)

    def advance(self, ms: int) -> None:
        end = self.chip.now + ms
        while self.on and self.chip.now < end:
            self.app.board.sleep(min(self.loop.tick(), end - self.chip.now))

    def run_live(self, port: Port) -> None:
        self.incoming += port.read()
        if self.on:
            behind = int((time.monotonic() - self._started) * 1000) - self.chip.now
            self.chip.now += max(0, behind - 1000)  # the PC was asleep
            self.advance(min(behind, 1000))
        port.write(bytes(self.outgoing))
        self.outgoing.clear()

    def probe(self, name: str, *values: object) -> Any:
        return getattr(self._recorder, name)(*values)

    def _driven(self, gpio: int, level: int) -> None:
        if gpio == self.build.pins.get("reset"):
            self.oled.drive_reset(level)

    def _take(self, count: int) -> bytes:
        data, self.incoming[:count] = bytes(self.incoming[:count]), b""
        return data

    def _board_module(self) -> ModuleType:
        """A copy of the boards' own module, which imports this device's hardware."""
        poll = SimpleNamespace(register=lambda *_: None, ipoll=lambda _: self.incoming[:1])
        modules = {
            "machine": self.chip.machine,
            "time": self.chip.time,
            "random": self.chip.random,
            "select": SimpleNamespace(POLLIN=1, poll=lambda: poll),
            "os": SimpleNamespace(
                uname=lambda: SimpleNamespace(machine=MACHINES[self.build.board]),
                urandom=os.urandom,
                statvfs=_statvfs,
            ),
            "sys": SimpleNamespace(
                stdin=SimpleNamespace(buffer=SimpleNamespace(read=self._take)),
                stdout=SimpleNamespace(buffer=SimpleNamespace(write=self.outgoing.extend)),
                print_exception=lambda error, file: traceback.print_exception(error, file=file),
            ),
        }

        def importer(name: str, *rest: Any) -> object:
            return modules.get(name) or builtins.__import__(name, *rest)

        for name in ("supply", "micro"):
            spec = importlib.util.find_spec("tallybox_device.boards." + name)
            assert spec and spec.loader
            modules[name] = module = importlib.util.module_from_spec(spec)
            vars(module)["__builtins__"] = vars(builtins) | {"__import__": importer}
            spec.loader.exec_module(module)
        return module


def _statvfs(path: str) -> tuple[int, ...]:
    total, _, free = (size // 4096 for size in shutil.disk_usage(path))
    return 4096, 4096, total, free, free
