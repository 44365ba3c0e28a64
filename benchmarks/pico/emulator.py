"""An emulated Pico with its buttons, panel and USB port. The chip itself runs under node."""

import json
import shutil
import struct
import subprocess
import tempfile
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple, Self

from tallybox_device.boards.pins import wiring
from tallybox_host.problem import Problem
from tallybox_host.sim.image import BLOCK, FlashImage
from tallybox_host.sim.oled import EmulatedOled

FLASH_AT, FLASH_SIZE, STORAGE_BLOCKS = 0x10000000, 2 * 1024 * 1024, 352
TYPICAL_ERASE_MS = 45  # of a W25Q16JV's sector
_WIRES, _VBUS = wiring("pico", {}), 24


class Edge(NamedTuple):
    ms: float
    key: str
    down: bool


class Frame(NamedTuple):
    ms: float
    picture: bytes


class Span(NamedTuple):
    start: float
    end: float


def read_uf2(path: Path) -> bytes:
    """The whole flash, after that file has been dropped on an erased Pico."""
    data, flash = path.read_bytes(), bytearray(b"\xff" * FLASH_SIZE)
    if not data.startswith(b"UF2\n") or len(data) % 512:
        raise Problem(f"{path} is no .uf2 file.")
    for at in range(0, len(data), 512):
        address, size = struct.unpack_from("<II", data, at + 12)
        if not 0 <= address - FLASH_AT <= FLASH_SIZE - size:
            raise Problem(f"{path} is not for a Pico: take the RPI_PICO image.")
        flash[address - FLASH_AT : address - FLASH_AT + size] = data[at + 32 : at + 32 + size]
    return bytes(flash)


def with_files(flash: bytes, files: Mapping[str, bytes]) -> bytes:
    """That flash, with these files added to its storage."""
    with _storage_of(flash) as storage:
        storage.put(files)
        return flash[: -STORAGE_BLOCKS * BLOCK] + storage.path.read_bytes()


def with_heap(flash: bytes, kb: int) -> bytes:
    """That flash, with a boot.py that takes all but so much of the heap. 0 leaves it whole."""
    source = f"import gc\nballast = bytearray(gc.mem_free() - {kb * 1000})\n"
    return with_files(flash, {"boot.py": source.encode()}) if kb else flash


def files_in(flash: bytes) -> dict[str, bytes]:
    with _storage_of(flash) as storage:
        return storage.files()


@contextmanager
def _storage_of(flash: bytes) -> Iterator[FlashImage]:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "storage")
        path.write_bytes(flash[-STORAGE_BLOCKS * BLOCK :])
        yield FlashImage(path, STORAGE_BLOCKS, 256)


class Pico:
    """Its clock stands still except in run(). Times are in milliseconds, and go on over a cut."""

    def __init__(self, flash: bytes, erase_ms: float = TYPICAL_ERASE_MS) -> None:
        here = Path(__file__).parent
        if not shutil.which("node") or not (here / "node_modules").exists():
            raise Problem("The emulator needs node and rp2040js. `make bench` installs the latter.")
        self.now = 0.0
        self.oled = EmulatedOled()
        self.frames = [Frame(0, b"".join(self.oled.rows()))]  # after each transfer that changed it
        self.collections: list[Span] = []
        self.writes: list[Span] = []  # erases and programs
        self.free: list[int] = []  # bytes of heap after each collection
        self.stack = 0  # the most that was used, in bytes
        self.incoming, self.outgoing = bytearray(), bytearray()  # on the USB port
        self._erase_ms = erase_ms
        self._folder = tempfile.TemporaryDirectory()
        self._flash = Path(self._folder.name, "flash")
        self._flash.write_bytes(flash)
        self._node = subprocess.Popen(
            ["node", here / "serve.mjs"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )
        self._reset()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._node.communicate()
        self._folder.cleanup()

    def run(self, ms: float, edges: Iterable[Edge] = ()) -> None:
        """The edges' times are on the same clock as `now`."""
        self.now += ms
        began = self._reset_at
        pins = [(edge.ms - began, _WIRES[edge.key], not edge.down) for edge in edges]
        report = self._order("run", until=self.now - began, edges=pins, typed=self.incoming.hex())
        self.incoming.clear()
        self.outgoing += bytes.fromhex(report["printed"])
        self.stack = max(self.stack, report["stack"])
        for kind, start, *rest in report["events"]:
            if kind == "i2c":
                self.oled.write(self.oled.address, bytes.fromhex(rest[0]))
                self._note_picture(began + start)
            elif kind == "collection":
                self.collections.append(Span(began + start, began + rest[0]))
                self.free.append(rest[1])
            else:
                self.writes.append(Span(began + start, began + rest[0]))

    def cut(self, files: Mapping[str, bytes] | None = None) -> None:
        """The power goes and comes back at once, with any files added to the storage."""
        flash = self.flash()
        if files:
            self._flash.write_bytes(with_files(flash, files))
        self.oled.power_on()
        self._note_picture(self.now)
        self._reset()

    def flash(self) -> bytes:
        self._order("save", flash=str(self._flash), size=FLASH_SIZE)
        return self._flash.read_bytes()

    def _note_picture(self, ms: float) -> None:
        picture = b"".join(self.oled.rows())
        if picture != self.frames[-1].picture:
            self.frames.append(Frame(ms, picture))

    def _reset(self) -> None:
        from rp2040py.device.bootrom import BOOTROM_B1  # rp2040js comes without one

        self._reset_at = self.now
        self._order(
            "reset",
            rom=BOOTROM_B1,
            flash=str(self._flash),
            buttons=[*_WIRES.values(), _VBUS],  # all of which rest high
            erase_ms=self._erase_ms,
        )

    def _order(self, name: str, **values: object) -> Any:
        assert self._node.stdin and self._node.stdout
        print(json.dumps([name, values]), file=self._node.stdin, flush=True)
        reply = self._node.stdout.readline()
        if not reply:
            raise Problem("The emulator has stopped, for the reason above.")
        return json.loads(reply)
