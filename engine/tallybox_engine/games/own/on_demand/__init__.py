"""The parts of a user's game that run once."""
