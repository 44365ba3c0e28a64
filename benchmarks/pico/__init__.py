"""The flashed files on MicroPython's own Pico image, on an emulated RP2040."""
