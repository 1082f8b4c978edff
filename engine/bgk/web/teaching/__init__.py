"""What a table tells its players of the rules: the aid, the goals, and why the game ended."""
