"""Text on its way in and out: the terminal, text files, typed dates and the words files."""
