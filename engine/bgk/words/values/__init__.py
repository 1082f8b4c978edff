"""Words for values: variables, options, symbols, definitions and queries."""
