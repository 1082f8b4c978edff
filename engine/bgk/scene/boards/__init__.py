"""The art of each kind of board."""
