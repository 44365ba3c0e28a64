"""The parts of `make bench PICO=...` that need neither the image nor node."""

import random
import struct

import pytest

from benchmarks.pico import fingers
from benchmarks.pico.emulator import read_uf2
from benchmarks.pico.reference import simulate
from benchmarks.replay import Step, example
from tallybox_host.problem import Problem


def uf2(path, address):
    head = struct.pack("<4s7I", b"UF2\n", 0x9E5D5157, 0, address, 256, 0, 1, 0)
    path.write_bytes((head + b"\x55" * 256).ljust(512, b"\0"))
    return path


def test_an_image_lands_at_its_address_in_an_erased_flash(tmp_path):
    flash = read_uf2(uf2(tmp_path / "a.uf2", 0x10000100))
    assert flash[255:513] == b"\xff" + b"\x55" * 256 + b"\xff"


def test_other_files_are_refused(tmp_path):
    with pytest.raises(Problem, match="not for a Pico"):
        read_uf2(uf2(tmp_path / "a.uf2", 0x20000000))
    (tmp_path / "a.bin").write_bytes(bytes(512))
    with pytest.raises(Problem, match=r"no \.uf2 file"):
        read_uf2(tmp_path / "a.bin")


def test_hurried_presses_come_eight_a_second_and_chatter_at_both_ends():
    dice = random.Random(1)
    _, first, second = fingers.schedule([Step("a", 60)] * 2, fingers.HURRIED, dice)
    assert second.start - first.start == 125
    edges = fingers.edges(first, fingers.HURRIED, dice)
    assert [edge.down for edge in edges] == [True, False] * (len(edges) // 2)
    for at in (first.start, first.start + 60):
        assert sum(at <= edge.ms <= at + 5 for edge in edges) in (3, 5, 7, 9)


def test_the_reference_sees_a_picture_for_a_press_and_notes_the_rolls():
    timed = fingers.schedule(example("inis").steps, fingers.STEADY, random.Random(1))
    reference = simulate(timed, {})
    assert any(timed[1].start <= frame.ms < timed[1].start + 30 for frame in reference.frames)
    assert any(reference.rolls)
    assert any(b'"over"' in log for log in reference.logs.values())
