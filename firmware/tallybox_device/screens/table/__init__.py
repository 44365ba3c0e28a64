"""The table screen, which shows a game's counters, and its layouts."""
