"""Lists to choose from, and the screens that only a menu leads to."""
