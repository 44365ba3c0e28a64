"""Dialogues away from the table, which are loaded only while they run."""
