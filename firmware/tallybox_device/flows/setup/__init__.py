"""Starting a game: its questions, its people, and rematches."""
