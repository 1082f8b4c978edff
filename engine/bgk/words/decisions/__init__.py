"""Words for what players and chance decide: actions, choices, dice and trials."""
