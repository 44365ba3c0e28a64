# Every release's PC tool knows this file by its first import from tallybox_device.
# ruff: noqa: E402
import gc

# Or the imports' garbage would spread the code over the whole heap, and leave no large piece free.
gc.threshold(gc.mem_free() // 10)  # type: ignore[attr-defined]

from tallybox_device.app import App
from tallybox_device.boards.littlefs import remount
from tallybox_device.boards.micro import MicroBoard
from tallybox_device.flows.main import main
from tallybox_device.loop import Loop

board = MicroBoard()
remount(board)
Loop(App(board), main).run()
