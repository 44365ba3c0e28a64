# Every release's PC tool knows this file by its first import.
from tallybox_device.app import App
from tallybox_device.boards.micro import MicroBoard
from tallybox_device.flows.main import main
from tallybox_device.loop import Loop

Loop(App(MicroBoard()), main).run()
