"""Words that look ahead at a move, or back at earlier positions."""
