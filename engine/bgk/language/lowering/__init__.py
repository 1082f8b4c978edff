"""Writes the program for expressions and steps."""
