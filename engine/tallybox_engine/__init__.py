"""The games' rules and the session that logs them: no I/O, clock or randomness."""

__version__ = "0.3.0"
