"""From phrases to pixels: the fonts, the canvas, and keeping the panel in step with it."""
