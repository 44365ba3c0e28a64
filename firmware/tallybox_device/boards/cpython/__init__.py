"""The Raspberry Pi. It is not flashed."""
