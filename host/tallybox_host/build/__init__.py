"""Turns the source, words and fonts into the files that go to a board."""
