"""Plays presses on the emulated Pico, and holds what it shows and stores against the simulator."""

import random
from collections.abc import Iterable, Mapping
from contextlib import nullcontext
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import NamedTuple

from tallybox_engine.cpython.memory_log import MemoryLog
from tallybox_engine.log import record

from ..following import FollowingPC
from ..replay import Step
from . import fingers
from .emulator import TYPICAL_ERASE_MS, Frame, Pico, Span, files_in, with_files
from .fingers import Pace, Timed
from .reference import simulate

_NOTICED_MS = 30  # a picture that the simulator draws later than this is no answer to the press
_LATEST_MS = 1000  # that the right picture is waited for
_DAMAGED: "record.Record" = ("damaged", None)


class Answer(NamedTuple):
    """From a contact, or a power-on, to the last pixel of the right picture."""

    step: Step
    start: float
    ms: float
    met_collection: bool
    met_write: bool


@dataclass
class Played:
    flash: bytes  # at the end
    frames: list[Frame]
    free: list[int]
    stack: int
    presses: int
    answers: list[Answer] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)
    looks: list[int] = field(default_factory=list)  # when a PC that follows asked for the game


def play(
    flash: bytes,
    steps: Iterable[Step],
    pace: Pace,
    seed: int = 1,
    erase_ms: float = TYPICAL_ERASE_MS,
    followed: bool = False,
) -> Played:
    dice = random.Random(seed)
    timed = fingers.schedule(steps, pace, dice)
    before = stored_files(flash)
    reference = simulate(timed, before)
    boot = files_in(flash).get("boot.py", b"")
    loaded = (_loaded_dice(rolls, boot) for rolls in reference.rolls)
    with (
        Pico(with_files(flash, next(loaded)), erase_ms) as pico,
        FollowingPC(pico, before) if followed else nullcontext() as pc,
    ):
        for one in timed:
            if one.step.action == "cut":
                pico.cut(next(loaded))
            edges = fingers.edges(one, pace, dice) if one.is_press else []
            if pc:
                pico.run(0, edges)
                pc.run(one.end - one.start, pico.run)
            else:
                pico.run(one.end - one.start, edges)
        presses = sum(one.is_press for one in timed)
        played = Played(pico.flash(), pico.frames, pico.free, pico.stack, presses)
    for at, one in enumerate(timed):
        if not (wanted := _pictures_for(one, reference.frames)):
            continue
        for later in timed[at + 1 :]:  # a press made before any picture shares the next one
            if any(one.start < frame.ms < later.start for frame in pico.frames):
                break
            wanted |= _pictures_for(later, reference.frames)
        if answer := _answer(pico, one, wanted):
            played.answers.append(answer)
        elif not (pace.chatter_ms or played.faults):  # hurried pictures overlap
            where = f'{one.step.action} at {one.start} ms on "{one.step.text}"'
            played.faults.append(f"{where} never gave the simulator's picture")
    if pico.frames[-1].picture != reference.frames[-1].picture:
        played.faults.append("the last picture is not the simulator's")
    stored = stored_files(played.flash)
    for ours, theirs in zip_longest(_moves(stored, before), _moves(reference.logs, before)):
        if ours != theirs:
            played.faults.append(f"it stored {ours} where the simulator stored {theirs}")
            break
    if pc:
        played.faults += [f"it told the PC {line!r}" for line in pc.faults()]
        played.looks = pc.looks
    if crash := stored.get("tallybox/crash") or bytes(pico.outgoing):
        played.faults.append("it crashed: " + crash.decode(errors="replace").replace("\\n", "\n"))
    return played


def stored_files(flash: bytes) -> dict[str, bytes]:
    """All but the firmware."""
    files = files_in(flash)
    return {name: files[name] for name in files if name.startswith(("tallybox/", "tallybox.json"))}


def _loaded_dice(rolls: list[int], boot: bytes) -> dict[str, bytes]:
    """A module that stands in for `random`, where a script depends on the simulator's rolls."""
    source = f"seed = getrandbits = abs\nrolls = {rolls}\nrandrange = lambda count: rolls.pop(0)\n"
    return {"random.py": source.encode(), "boot.py": boot + b"import random"} if rolls else {}


def _pictures_for(one: Timed, frames: list[Frame]) -> set[bytes]:
    """Those that the simulator draws in answer to a press or a power-on."""
    if one.step.action == "wait" and one.start:
        return set()
    end = one.start + _NOTICED_MS
    return {frame.picture for frame in frames if one.start <= frame.ms <= end and frame.picture}


def _answer(pico: Pico, one: Timed, wanted: set[bytes]) -> Answer | None:
    def met(spans: list[Span], end: float) -> bool:
        return any(span.start < end and span.end > one.start for span in spans)

    for ms, picture in pico.frames:
        if one.start < ms < max(one.end, one.start + _LATEST_MS) and picture in wanted:
            took = ms - one.start
            return Answer(
                one.step, one.start, took, met(pico.collections, ms), met(pico.writes, ms)
            )
    return None


def _moves(files: Mapping[str, bytes], before: Mapping[str, bytes]) -> list[object]:
    """What each new or changed log says was done, without its ids and times."""
    found: list[object] = []
    logs = [name for name in files if name.endswith(".log") and files[name] != before.get(name)]
    for name in sorted(logs, key=_log_order):
        for _, one in record.scan(MemoryLog(files[name])):
            kind, body = one or _DAMAGED
            if kind == record.HEADER:
                found.append((body["game"], body["setup"]))
            elif kind == record.MOVE:
                aside = "aside" in body[record.CHANGES]  # its one change is a place in the log
                found.append(body[record.NAME : record.CHANGES + (not aside)])
            elif kind != record.CHECKPOINT:
                found.append(kind)
    return found


def _log_order(name: str) -> str:
    return name.rpartition("/")[2]
