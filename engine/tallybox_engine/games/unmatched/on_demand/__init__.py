"""What only a setup needs."""
