"""Asks the people at the table, and reads what they type."""
