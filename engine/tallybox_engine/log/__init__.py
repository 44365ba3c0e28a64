"""A game's log: its bytes, the session that writes it, and reading a game back from it."""
