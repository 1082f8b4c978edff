"""A game as the numbers that both adapters give to agents. `docs/research.md` describes them."""
