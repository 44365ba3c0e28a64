"""The PC's end of the serial protocol. docs/protocol.md describes it."""

import contextlib
import json
import random
import re
import time
from binascii import a2b_base64, b2a_base64, crc32
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, Protocol

from tallybox_device.serial import frames
from tallybox_device.serial.server import MOST_LISTED
from tallybox_device.serial.verbs import MOST_READ
from tallybox_device.storage.files import LARGEST

from ..problem import Problem
from ..terminal import plain
from .ports import find_port, open_serial

GREETING_S, GREET_EVERY_S = 5.0, 0.5  # some boards restart when their port opens
SILENCE_S, LONGEST_SILENCE_S = 0.6, 6.0  # before asking again, and before giving up
MOST_TRIES, MOST_LOGS = 25, 100_000
_LEAST_PIECE, _MOST_PUT = 24, 120
_LEAVE_RAW_PROMPT, _RESTART_FROM_PROMPT = b"\x02", b"\x03\x04"
_LISTED = re.compile(r"([0-9a-f]{12}):(\w*):(\d{1,9}):([0-9a-f]{8})?(:.*)?", re.ASCII)
_REFUSALS = {
    "storage": "The device's storage is full or failing. Run `tallybox sync`, and try again.",
    "memory": "The device is short of memory. Go to its home screen, and try again.",
    "changed": "What the device holds kept changing. Try again.",
    "damaged": "The device's people, settings or own games are damaged.\n"
    "Run `tallybox sync` to see which, and `tallybox restore` to put back what was kept.",
    "game": "The device no longer has that game. Run `tallybox sync` again.",
}
_MISMATCH = "The device and this program do not understand each other. Run `tallybox flash`."


class SerialLine(Protocol):
    """The part of a pyserial port that is used. A read gives up after a few milliseconds."""

    @property
    def in_waiting(self) -> int: ...
    def read(self, size: int, /) -> bytes: ...
    def write(self, data: bytes, /) -> int | None: ...


class NoAnswer(Problem):
    """Nothing greeted us. `heard` is the last of what came instead."""

    def __init__(self, name: str, heard: bytes) -> None:
        if b">>> " in heard:
            super().__init__(
                f"The board on {name} is at MicroPython's prompt, and does not run Tallybox.\n"
                "Install it with `tallybox flash`, or see `tallybox doctor`."
            )
        else:
            super().__init__(
                f"No Tallybox answers on {name}.\n"
                "Check that the device is on and that this is its port, or run `tallybox doctor`."
            )


class Lost(Problem):
    """The device did answer, and no longer does."""


class DeviceRefusal(Problem):
    def __init__(self, reason: str) -> None:
        super().__init__(_REFUSALS.get(reason, _MISMATCH))
        self.reason = reason


@dataclass(frozen=True)
class Hello:
    version: str
    device: str
    board: str
    power_up: int
    seconds: int
    panel: bool  # it answers
    pins: dict[str, int]
    free: int  # blocks of 4 kB
    stuck: bool = False  # something holds a line of the panel's bus low
    game_files: int = 2  # the newest format that it plays


@dataclass(frozen=True)
class Listed:
    id: str
    game: str  # "" once it is synced
    size: int
    synced: int | None  # the CRC-32 that a PC has committed, if the log has not grown since


@dataclass(frozen=True)
class Tail:
    """A piece of the running game's log. Its last moves may not outlast their power-up."""

    id: str
    power_up: int
    size: int  # of the whole
    data: bytes


@contextlib.contextmanager
def connect(port: str | None = None, wake: bool = True) -> Iterator["Link"]:
    """Find the device, open its port and greet it."""
    name = find_port(port)
    with open_serial(name) as line:
        yield Link(line, name, wake)


class Link:
    """One request at a time, repeated until its reply comes. Making one greets the device.

    With `wake`, a board that sits at MicroPython's prompt is restarted, which runs its main.py.
    """

    def __init__(
        self,
        line: SerialLine,
        name: str,
        wake: bool = True,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self.name, self._line, self._clock = plain(name), line, clock
        self._reader = frames.FrameReader(frames.REPLY, frames.LONGEST_REPLY)
        self._sequence = random.randrange(1_000_000)  # so that an earlier run's reply is not ours
        self._request = ""
        self._heard, self._heard_at = b"", clock()
        self._piece = self._largest = MOST_READ
        self._patience = SILENCE_S
        self.meanwhile: Callable[[], None] = lambda: None  # runs before each request
        self.hello = self._greet(wake)

    def limit_pieces(self, size: int) -> None:
        self._piece = self._largest = size

    def logs(self) -> list[Listed]:
        """Every stored log. The listing starts again if one moves meanwhile."""
        found: dict[str, Listed] = {}
        skip, state, restarts = 0, "", 0
        while skip < MOST_LOGS and restarts < MOST_TRIES:
            for _ in self._tries():
                count = max(1, MOST_LISTED * self._piece // MOST_READ)
                if (reply := self._try(f"list {skip} {count}")) is not None:
                    break
            now, *words = (reply or "").split(" ")
            if skip and now != state:
                found, skip, restarts = {}, 0, restarts + 1
                continue
            for match in filter(None, map(_LISTED.fullmatch, words)):
                synced = int(match[4], 16) if match[4] else None
                found.setdefault(match[1], Listed(match[1], match[2], int(match[3]), synced))
            if len(words) < count:
                return list(found.values())
            skip, state = skip + len(words), now
        raise DeviceRefusal("changed")

    def read(self, id: str, offset: int) -> tuple[int, bytes]:
        """The log's size now, and its next bytes from `offset` on."""
        return _piece(self._ask_piece(f"read {id} {offset}"))

    def now(self, offset: int) -> Tail | None:
        """None if no game is running."""
        try:
            reply = self._ask_piece(f"now {offset}")
        except DeviceRefusal as refusal:
            if refusal.reason != "game":
                raise
            return None
        id, power_up, rest = _parts(r"(\S*) (\d{1,10}) (.*)", reply)
        return Tail(id, int(power_up), *_piece(rest))

    def sum(self, id: str, length: int) -> int:
        """The CRC-32 of the log's first bytes."""
        return int(_parts("([0-9a-f]{8})", self.ask(f"sum {id} {length}"))[0], 16)

    def keep(self, id: str, size: int, crc: int) -> bool:
        """Say that the PC has committed this. False if it is not what the device holds."""
        try:
            self.ask(f"keep {id} {size} {crc:08x}")
        except DeviceRefusal as refusal:
            if refusal.reason != "changed":
                raise
            return False
        return True

    def get(self, name: str) -> Any:
        """A document's value, or None if the device has none."""
        for _ in range(3):  # it may change between two pieces
            text = b""
            while len(text) <= LARGEST:
                crc, rest = _parts("([0-9a-f]{8}) (.*)", self._ask_piece(f"get {name} {len(text)}"))
                size, piece = _piece(rest)
                text += piece
                if len(text) >= size or not piece:
                    break
            if crc32(text) == int(crc, 16):
                return _parsed(text or b"null")
        raise DeviceRefusal("changed")

    def put(self, name: str, value: object) -> None:
        """Replace a document, whole or not at all."""
        text = document(value)
        if len(text) > LARGEST:
            raise Problem(f"That takes {len(text)} bytes, and the device holds {LARGEST}.")
        for again in (True, True, False):  # a device that restarts forgets the pieces so far
            try:
                self._upload(text)
                self.ask(f"commit {name} {crc32(text):08x}")
                break
            except DeviceRefusal as refusal:
                if refusal.reason != "changed" or not again:
                    raise
        self._exchange("put 0 ", SILENCE_S, SILENCE_S)  # gives the device its memory back

    def pause(self, seconds: float) -> None:
        end = self._clock() + seconds
        while self._clock() < end:
            self._read()

    def ask(self, request: str) -> str:
        return self._until_answered(lambda: request)

    def _ask_piece(self, request: str) -> str:
        return self._until_answered(lambda: f"{request} {self._piece}")

    def _until_answered(self, request: Callable[[], str]) -> str:
        """The request is made anew for each try, since a failure shrinks the piece."""
        tries = self._tries()
        while True:
            next(tries)
            if (reply := self._try(request())) is not None:
                return reply

    def _upload(self, text: bytes) -> None:
        offset = 0
        while offset < len(text):
            for _ in self._tries():
                piece = text[offset : offset + min(self._piece, _MOST_PUT)]
                packed = b2a_base64(piece, newline=False).decode()
                if self._try(f"put {offset} {packed}") is not None:
                    break
            offset += len(piece)

    def _greet(self, wake: bool) -> Hello:
        start = self._clock()
        deadline, nudged, restarted = start + GREETING_S, not wake, not wake
        while self._clock() < deadline:
            if reply := self._exchange("hello", GREET_EVERY_S, GREET_EVERY_S):
                return _hello(_accepted(reply))
            if not restarted and self._frame().strip() in self._heard:  # the firmware never echoes
                self._write(_RESTART_FROM_PROMPT)
                restarted = nudged = True
                deadline = self._clock() + GREETING_S
            elif not nudged and self._clock() > start + GREETING_S / 2:  # a raw prompt is silent
                self._write(_LEAVE_RAW_PROMPT)
                nudged = True
        raise NoAnswer(self.name, self._heard)

    def _tries(self) -> Iterator[None]:
        self.meanwhile()
        start = self._clock()
        for _ in range(MOST_TRIES):
            if self._clock() - max(start, self._heard_at) > LONGEST_SILENCE_S:
                raise self._lost()
            yield
        raise Lost(f"The line to {self.name} is too noisy. Try another cable or USB socket.")

    def _try(self, request: str) -> str | None:
        """One attempt. Pieces halve after one that fails, and grow again slowly."""
        reply = self._exchange(request, self._patience, self._patience + 2)
        if reply is None or (reply == b"no memory" and self._piece > _LEAST_PIECE):
            self._piece = max(_LEAST_PIECE, self._piece // 2)
            self._patience = min(2.0, self._patience * 1.3)
            return None
        self._piece, self._patience = min(self._largest, self._piece * 9 // 8), SILENCE_S
        return _accepted(reply)

    def _exchange(self, request: str, silence: float, longest: float) -> bytes | None:
        if request != self._request:  # a repeat keeps its number, so that a late reply counts
            self._request, self._sequence = request, (self._sequence + 1) % 1_000_000
        self._write(self._frame())
        start = last = self._clock()
        wait, count = silence, 0
        while (now := self._clock()) < min(last + wait, start + longest):
            if not (data := self._read()):
                continue
            self._heard, self._heard_at = (self._heard + data)[-2000:], now
            for sequence, text in self._reader.feed(data):
                if sequence == self._sequence:
                    self._request = ""
                    return text
            last, count = self._clock(), count + len(data)
            # A line that has ended was most likely the reply, damaged.
            wait = 0.1 if count > 12 and data.endswith(b"\n") else silence
        return None

    def _frame(self) -> bytes:
        return frames.encode(frames.REQUEST, self._sequence, self._request.encode())

    def _read(self) -> bytes:
        try:
            return self._line.read(max(1, self._line.in_waiting))
        except OSError as error:
            raise self._lost() from error

    def _write(self, data: bytes) -> None:
        try:
            self._line.write(data)
        except OSError as error:
            raise self._lost() from error

    def _lost(self) -> Lost:
        return Lost(f"Lost the device on {self.name}. Check the cable, and try again.")


def document(value: object) -> bytes:
    """A value as the device stores it. MicroPython would misread escaped surrogate pairs."""
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode(errors="replace")


def _accepted(reply: bytes) -> str:
    word, _, rest = reply.decode(errors="replace").partition(" ")
    if word != "ok":
        raise DeviceRefusal(rest.partition(" ")[0])
    return rest


def _parts(pattern: str, reply: str) -> tuple[str, ...]:
    match = re.fullmatch(pattern, reply, re.ASCII)
    if not match:
        raise Problem(_MISMATCH)
    return match.groups()


def _piece(reply: str) -> tuple[int, bytes]:
    """The size of the whole, and these bytes of it."""
    size, form, data = _parts(r"(\d{1,9}) ([tb]) (.*)", reply)
    if form == "t":
        return int(size), data.replace("~", "\n").encode()
    try:
        return int(size), a2b_base64(data, strict_mode=True)
    except ValueError as error:
        raise Problem(_MISMATCH) from error


def _parsed(text: bytes | str) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError) as error:
        raise Problem(_MISMATCH) from error


def _hello(reply: str) -> Hello:
    facts = _parsed(reply)
    kinds = {"version": str, "device": str, "board": str, "power_up": int, "seconds": int}
    kinds |= {"panel": int, "pins": dict, "free": int}
    if not isinstance(facts, dict) or not all(isinstance(facts.get(k), kinds[k]) for k in kinds):
        raise Problem(_MISMATCH)
    values: dict[str, Any] = {
        key: plain(facts[key]) if kinds[key] is str else facts[key] for key in kinds
    }
    if type(facts.get("game_files")) is int:
        values["game_files"] = facts["game_files"]
    return Hello(**values, stuck=facts.get("stuck") is True)
