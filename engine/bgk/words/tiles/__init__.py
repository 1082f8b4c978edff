"""Tiles: their edges, how they are turned, and the features that they join into."""
