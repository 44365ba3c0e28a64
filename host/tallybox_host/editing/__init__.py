"""Adding to the record book and correcting it, from text as it was typed."""
