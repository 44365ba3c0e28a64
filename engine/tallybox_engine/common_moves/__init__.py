"""The moves that belong to no one game, and finding any move by its name."""
