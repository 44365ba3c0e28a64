"""Moves that are loaded only while they run."""
