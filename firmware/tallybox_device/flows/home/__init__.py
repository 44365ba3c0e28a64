"""The home screen, and what only it leads to: earlier games, the presets and Quick combat."""
