"""A file that is too large or too deep is refused quickly, and says why."""

import io
import time
import zipfile
from pathlib import Path

import pytest

from support import logs

HEADER = logs.duel().log.data.split(b"\n")[0] + b"\n"


def workbook(sheet):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as packed:
        packed.writestr("xl/workbook.xml", "<workbook/>")
        packed.writestr("xl/worksheets/sheet1.xml", sheet)
    return file.getvalue()


def one_play(heading, row):
    return heading + b"".join(row % number for number in range(60_000))


FILES = {
    "line ends": (lambda: b"\r" * 300_000 + b"x", "200,000 lines"),
    "a log of junk": (lambda: HEADER + b"x\n" * 15_000_000, "lines that no log has"),
    "a log of gaps": (lambda: HEADER + b"\n" * 30_000_000 + b"x", "lines that no log has"),
    "a log of damage": (lambda: HEADER + b"m[1]*00000000\r\n" * 2_000_000, "that no log has"),
    "a large sheet": (lambda: b"Game,Players,Winner\n" + b"a,b,b\n" * 5_000_000, "16 MB"),
    "a long sheet": (lambda: b"Game,Players,Winner\n" + b"a,b,b\n" * 300_000, "200,000 lines"),
    "a wide sheet": (lambda: b"Game,Players,Winner\n" + b"a," * 5_000_000, "cells"),
    "one play": (lambda: one_play(b"Game,Player,Score\n", b"Go,P%d,1\n"), "32 players"),
    "one id": (lambda: one_play(b"Id,Game,Player,Score\n", b"1,Go,P%d,1\n"), "32 players"),
    "large JSON": (lambda: b"[" + b"{}," * 5_000_000 + b"{}]", "keys and values"),
    "deep JSON": (lambda: b"[" * 500_000, "too deep"),
    "large XML": (lambda: b"<plays>" + b"<a/>" * 3_000_000, "tags"),
    "deep XML": (lambda: b"<plays>" + b"<a>" * 500_000, "30 deep"),
    "entities": (lambda: b'<!DOCTYPE p [<!ENTITY a "aa">]><plays>&a;</plays>', "DOCTYPE"),
    "a large workbook": (lambda: workbook(b" " * 20_000_000), "16 MB"),
    "a deep workbook": (lambda: workbook(b"<a>" * 500_000), "30 deep"),
}


@pytest.mark.parametrize("kind", FILES)
def test_it_is_refused_within_two_seconds(archive, refused, kind):
    make, cause = FILES[kind]
    Path("big").write_bytes(make())
    began = time.process_time()
    assert cause in refused("import", "big")
    assert time.process_time() - began < 2 and not archive.entries()
    Path("big").unlink()
