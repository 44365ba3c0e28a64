"""The device's end of the serial protocol."""


class No(Exception):
    """A request is refused. Its argument is the one word that says why."""
