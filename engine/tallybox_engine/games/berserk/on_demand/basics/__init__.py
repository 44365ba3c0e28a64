"""What most of the moves need. The table screen does not."""
