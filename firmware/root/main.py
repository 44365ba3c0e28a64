# Every release's PC tool knows this file by the words "from tallybox_device.app import App".
import gc
import sys

# Until the first rest, so that the code lies close together. A large heap can spare more gaps.
free = gc.mem_free()  # type: ignore[attr-defined]
gc.threshold(free // (14 if free < 220_000 else 7))  # type: ignore[attr-defined]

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
for name in "abcdef":
    setattr(sys.modules["tallybox_engine"], name, None)
for name in "abcdef":
    delattr(sys.modules["tallybox_engine"], name)

app = App(MicroBoard(), main)

# There is only ever one of each of these, so their constructors can go, which frees 2 kB.
for part in (
    app,
    app.board,
    app.board.display,
    app.board.contacts,
    app.keys,
    app.clock,
    app.timer,
) + (app.banner, app.power, app.settings, app.logs, app.running, app.pack, app.canvas, app.panel):
    type(part).__init__ = None  # type: ignore

app.run()
