"""Finds the mistakes in a game's folder, before a device meets them."""
