"""The archive in words, tables and charts, for the terminal and the HTML report."""

GAMES_IN_FULL = 50  # the latest, which a report tells with their charts and moves
