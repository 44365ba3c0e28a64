"""`tallybox open`: the record book, its forms and the live table, as pages for a browser."""
