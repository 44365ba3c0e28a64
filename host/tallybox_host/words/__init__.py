"""The device's words and letters, as the PC uses them."""
