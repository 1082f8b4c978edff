"""A compiled game as plain values: its catalog, the layout of its state, its events and its results."""
