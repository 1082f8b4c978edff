"""What a page needs to know of a decision, beyond its legal moves."""
