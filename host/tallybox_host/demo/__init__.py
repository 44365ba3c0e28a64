"""A sample club's season, for `tallybox demo`. Its people and its results are made up."""
