"""Parts of the engine for the PC. They are not flashed."""
