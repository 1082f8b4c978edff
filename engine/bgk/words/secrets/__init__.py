"""Words for secrets: what each seat knows, how it learns more, and the guesses that bots make from it."""
