"""Draws what a seat sees, as styled lines."""
