"""A game in play: the table, its moves, its menu and its result."""
