"""Games into the archive from files, and out of it in forms that other programs read."""
