"""Helps a translator: which words a game has, and a file to put them in."""
