"""Puts Tallybox on a board, and finds out what is wrong with one."""
