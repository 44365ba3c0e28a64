"""Moves that are seldom made, and so are loaded only while they run."""
