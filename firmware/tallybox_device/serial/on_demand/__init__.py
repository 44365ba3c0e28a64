"""Verbs that a sync does not need."""
