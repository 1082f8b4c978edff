"""Plays many games: a plan is spread over workers, and what they count is added up."""
