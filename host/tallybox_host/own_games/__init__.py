"""Reading and checking the files in which users describe games."""
