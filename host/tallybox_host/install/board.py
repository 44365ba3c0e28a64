"""A board at MicroPython's raw prompt, through mpremote."""

import ast
import contextlib
import io
import re
import struct
import time
from binascii import a2b_base64, b2a_base64
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from mpremote.transport import TransportError, TransportExecError
from mpremote.transport_serial import SerialTransport

from tallybox_device.boards.pins import recognise

from ..link.ports import open_serial
from ..problem import Problem
from ..terminal import plain
from .target import Fingerprint

OLDEST = (1, 24)
NEEDED = f"Tallybox needs {'.'.join(map(str, OLDEST))} or later"
_MENDED_USB = (1, 26, 1)  # until then, a write to an unplugged port never returns
ENTER_S, ANSWER_S = 2.5, 15.0
_TRIES = 3  # mpremote sends one Ctrl-C, which a board that is still booting misses
_PIECE = 1536
_HELPERS = """\
import os,hashlib,machine
from binascii import a2b_base64 as d,b2a_base64 as e,hexlify
def survey(p):
 try:s=os.stat(p)
 except OSError:return
 if s[0]&0x4000:
  print((p,0,b''))
  for n in os.listdir(p):survey(p+'/'+n)
  return
 h=hashlib.sha256()
 with open(p,'rb') as f:
  for _ in range(0,s[6],1024):h.update(f.read(1024))
 print((p,s[6],hexlify(h.digest())))
"""
_FORMAT = """\
import rp2,vfs
vfs.umount('/')
vfs.VfsLfs2.mkfs(rp2.Flash(),progsize=256)
vfs.mount(vfs.VfsLfs2(rp2.Flash(),progsize=256),'/')
"""


class Failed(Problem):
    """The board raised an exception."""


class NoMicroPython(Problem):
    def __init__(self, port: str) -> None:
        super().__init__(f"No MicroPython answers on {plain(port)}.")


class TooOld(Problem):
    def __init__(self, board: "StoppedBoard") -> None:
        super().__init__(f"The board has MicroPython {board.release}, and {NEEDED}.")
        self.name, self.machine = board.name, board.machine


def too_old(release: str) -> bool:
    return _numbers(release) < OLDEST


def _numbers(release: str) -> tuple[int, ...]:
    return tuple(map(int, re.findall("[0-9]+", release)[:3]))


@contextlib.contextmanager
def stop(port: str) -> Iterator["StoppedBoard"]:
    """Stop what the board runs. Afterwards it starts its main.py again, whatever happened."""
    with open_serial(port):  # for its messages: mpremote calls every failure "in use"
        pass
    try:
        transport = SerialTransport(port, timeout=0.2)
    except TransportError as error:
        raise Problem(f"Cannot open {plain(port)}. Plug the board in again.") from error
    try:
        transport.serial.write_timeout = ANSWER_S
        _enter(transport, port)
        board = StoppedBoard(transport, port)
        try:
            board.meet()
            yield board
        finally:
            board.restart()
    finally:
        with contextlib.suppress(OSError):
            transport.close()
        transport.serial.close()


def _enter(transport: Any, port: str) -> None:
    for _ in range(_TRIES):
        # It prints what it heard before it raises.
        with (
            contextlib.suppress(TransportError, OSError),
            contextlib.redirect_stdout(io.StringIO()),
        ):
            transport.enter_raw_repl(timeout_overall=ENTER_S)
            transport.serial.timeout = ANSWER_S
            return
    raise NoMicroPython(port)


class StoppedBoard:
    machine: str  # as os.uname() has them
    release: str
    id: str  # as the firmware gives it

    def __init__(self, transport: Any, port: str) -> None:
        self._transport, self._port = transport, plain(port)
        self._released = False

    @property
    def name(self) -> str:
        """In the pin table, or empty."""
        return recognise(self.machine)

    @property
    def freezes(self) -> bool:
        """On cells, if it is unplugged in the middle of a sync."""
        return self.name == "pico" and _numbers(self.release) < _MENDED_USB

    def meet(self) -> None:
        self._run(_HELPERS)
        facts, id = self._values("print(tuple(os.uname()))\nprint(machine.unique_id())")
        self.release, self.machine, self.id = plain(facts[2]), plain(facts[4]), id[-6:].hex()

    def survey(self, names: Sequence[str]) -> dict[str, Fingerprint]:
        found = self._values(f"for n in {list(names)!r}:survey('/'+n)")
        return {path[1:]: Fingerprint(size, digest.decode()) for path, size, digest in found}

    def read(self, path: str) -> bytes:
        code = f"p={'/' + path!r}\nwith open(p,'rb') as f:\n"
        code += " for _ in range(0,os.stat(p)[6],768):print(e(f.read(768)))"
        return b"".join(map(a2b_base64, self._values(code)))

    def write(self, path: str, data: bytes, sent: Callable[[int], None]) -> None:
        """As base64, which is half as long on the wire as the escapes that `mpremote cp` sends."""
        for at in range(0, len(data) or 1, _PIECE):
            piece = data[at : at + _PIECE]
            lines = [f"f=open({'/' + path!r},'wb')"] * (at == 0)
            lines += [f"f.write(d({b2a_base64(piece, newline=False)!r}))"]
            lines += ["f.close()"] * (at + _PIECE >= len(data))
            self._run("\n".join(lines))
            sent(len(piece))

    def make_folder(self, path: str) -> None:
        self._run(f"os.mkdir({'/' + path!r})")

    def rename(self, path: str, to: str) -> None:
        self._run(f"os.rename({'/' + path!r},{'/' + to!r})")

    def remove(self, path: str) -> None:
        self._run(f"p={'/' + path!r}\n(os.rmdir if os.stat(p)[0]&0x4000 else os.remove)(p)")

    def free_blocks(self) -> int:
        (sizes,) = self._values("print(tuple(os.statvfs('/')))")
        return int(sizes[0] * sizes[4] // 4096) if 0 < sizes[4] <= sizes[2] else 0  # it may wrap

    def format(self) -> None:
        """A Pico's storage, as MicroPython does when it cannot mount that."""
        self._run(_FORMAT)

    def enter_bootloader(self) -> None:
        self._released = True
        with contextlib.suppress(TransportError, OSError):  # its port vanishes
            self._transport.exec_raw_no_follow("import machine\nmachine.bootloader()")

    def restart(self, listen: float = 0) -> str:
        """A soft reset from the friendly prompt, which runs main.py and keeps a USB port open.

        Returns what it prints within `listen` seconds, or until it is at the prompt again.
        """
        heard, line = b"", self._transport.serial
        if not self._released:
            self._released = True
            with contextlib.suppress(OSError):
                line.timeout = 0.05
                line.write(b"\r\x03\x02")
                self._transport.read_until(1, b">>> ", timeout=1, timeout_overall=1)
                line.write(b"\x04")
                self._transport.read_until(1, b"soft reboot\r\n", timeout=1, timeout_overall=1)
                end = time.monotonic() + listen
                while time.monotonic() < end and b">>> " not in heard:
                    heard = (heard + line.read(256))[-4000:]
        return heard.decode(errors="replace")

    def _values(self, code: str) -> list[Any]:
        try:
            return [ast.literal_eval(line) for line in self._run(code).decode().splitlines()]
        except (ValueError, SyntaxError) as error:
            raise Problem(f"The line to {self._port} is noisy. Try another cable.") from error

    def _run(self, code: str) -> bytes:
        try:
            with contextlib.redirect_stdout(io.StringIO()):
                printed, complaint = self._transport.exec_raw(code, timeout=ANSWER_S)
            if complaint:
                raise TransportExecError(printed, complaint.decode(errors="replace"))
        except TransportExecError as error:
            last = plain(error.error_output.strip().rsplit("\n", 1)[-1])
            reason = "its flash is full" if last == "OSError: 28" else last
            raise Failed(f"The board failed: {reason}.\nRun the command again.") from error
        except (TransportError, OSError, struct.error) as error:
            raise Problem(
                f"Lost the board on {self._port}.\nCheck the cable, and run the command again."
            ) from error
        return bytes(printed)
