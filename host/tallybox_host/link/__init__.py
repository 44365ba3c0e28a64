"""Talking to a running device over its serial port."""
