# Every release's PC tool knows this file by the words "from tallybox_device.app import App".
import gc
import sys

# So that the code lies close together on a small heap. A large one fills its gaps later.
free = gc.mem_free()  # type: ignore[attr-defined]
gc.threshold(free // 14 if free < 220_000 else -1)  # type: ignore[attr-defined]

# Each import of these would first search the flash for a file of that name, for 5 ms on a Pico.
path, sys.path = sys.path, []
for name in "array binascii collections io json machine os random select time".split():  # noqa: SIM905
    sys.modules[name] = sys.modules.get(name) or __import__(name)
sys.path = path

from tallybox_device.app import App
from tallybox_device.boards.micro import MicroBoard
from tallybox_device.flows.main import main

# A module that loads on demand becomes an attribute of its package. Make room for some now, since
# a full heap has no 3 kB in one piece for that table to grow into.
for package in (sys.modules["tallybox_device"], sys.modules["tallybox_engine"]):
    for name in "abcdefgh":
        setattr(package, name, None)
    for name in "abcdefgh":
        delattr(package, name)

app = App(MicroBoard(), main)

# There is only ever one of each of these, so their constructors can go, which frees 2 kB.
parts = [app, app.board, app.board.display, app.board.contacts, app.keys, app.clock, app.power]
parts += [app.settings, app.logs, app.running, app.pack, app.canvas, app.panel, app.tidier]
for part in parts:
    type(part).__init__ = None  # type: ignore

app.run()
