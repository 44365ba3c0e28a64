"""From six chattering contacts to one press at a time."""
