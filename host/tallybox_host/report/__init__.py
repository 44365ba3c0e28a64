"""The archive in words, tables and charts, for the terminal and the HTML report."""
