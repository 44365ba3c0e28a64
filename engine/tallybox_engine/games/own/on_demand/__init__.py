"""A described game's setup, moves and result. A game uses few of them, and one at a time."""
