import gc

# Until the first rest, so that the code lies close together on the heap.
gc.threshold(gc.mem_free() // 14)  # type: ignore[attr-defined]

from tallybox_device.app import App
from tallybox_device.boards.micro import MicroBoard
from tallybox_device.flows.main import main

App(MicroBoard(), main).run()
