"""Flows are the dialogues: short coroutines that await screens. They hold no coordinates."""
