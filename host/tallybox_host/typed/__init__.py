"""Reading dates and results as people type them."""
