"""What the firmware has to know of littlefs, on real MicroPython."""

import subprocess

import pytest

from benchmarks.replay import write_files
from tallybox_host.build.board_files import firmware

UNFINISHED_LISTINGS = """
import gc, sys, vfs
sys.modules["machine"] = sys
from tallybox_device.app import *

class Flash:
    data = bytearray(b"\\xff" * 4096 * 32)
    def readblocks(self, block, into, offset):
        into[:] = memoryview(self.data)[block * 4096 + offset :][: len(into)]
    def writeblocks(self, block, data, offset):
        bytearray(3000)  # as sampling a key may take heap, and so start a collection
        self.data[block * 4096 + offset : block * 4096 + offset + len(data)] = data
    def ioctl(self, operation, block):
        return {4: 32, 5: 4096}.get(operation, 0)

class Board:
    root, commit = "/flash/", lambda self, path: None

vfs.VfsLfs2.mkfs(Flash())
vfs.mount(vfs.VfsLfs2(Flash()), "/flash")
logs = Logs(Board())
make_folder("/flash/tallybox/games")
open("/flash/tallybox/games/0001.own.a.log", "w").close()
for number in range(200):
    gc.collect()
    gc.threshold(40_000)
    log = next(logs.stored())  # as the search for one log leaves it
    litter = [bytes(30) for _ in range(number * 3)]
    %s
    litter = [[at] for at in range(300)]
    open("/flash/other", "w").close()
print("done")
"""


@pytest.mark.parametrize(
    "change",
    [
        "logs.mark_synced(log, str(number))",
        "logs.remove(log); open('/flash/tallybox/games/0001.own.a.log', 'w').close()",
    ],
)
def test_a_listing_that_is_left_open_does_no_harm_to_a_later_change(micropython, tmp_path, change):
    write_files(tmp_path, firmware())
    code = UNFINISHED_LISTINGS % change
    run = subprocess.run([micropython, "-c", code], cwd=tmp_path, capture_output=True, timeout=20)
    assert run.stdout.strip() == b"done"
