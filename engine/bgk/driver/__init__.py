"""Runs a game for any front end: seats, dice, bots, undo, redo, edits to the rules, and what must be kept.

Nothing here reads, writes, waits or starts a thread. A front end asks `Driver.next_step`, and does it.
"""
