"""The words of the language: each one's schema, documentation and code, beside the algorithms it needs."""
