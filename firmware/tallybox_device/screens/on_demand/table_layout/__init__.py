"""What every layout of the table screen needs. A small heap holds it only at that screen."""
