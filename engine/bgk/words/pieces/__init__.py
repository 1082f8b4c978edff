"""Words for pieces: their kinds, where they are put, and who sees them."""
