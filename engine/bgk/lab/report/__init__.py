"""Turns the totals of a simulation into figures, findings, tables and a page."""
