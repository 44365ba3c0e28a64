"""What CPython lacks. It is not flashed."""
