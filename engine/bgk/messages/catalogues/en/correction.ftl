### Why the moves of an old save may no longer fit. A save keeps the English, by which the others are found.

correction-sight = Line of sight was corrected: it now follows the shape of hexes, and never leads to another grid.
correction-placing = Placing was corrected: a piece with no owner named is now the acting player's own.
correction-out = A player who is out is no longer asked anything, and no longer holds up the end.
correction-costs = Costs were corrected: those on one purse add up, and none is below 0.
correction-whole-steps = A step now moves all its pieces before its `after` triggers fire.
correction-standing-triggers = Whom a standing trigger fires for no longer depends on the words in its prose.
correction-objective = The objective is now met as soon as it holds.
correction-plugins = What a plugin reads and changes now counts, such as who plays next.
correction-plugin-moves = A piece that a plugin moves now sets off triggers, as any other does.
correction-losing = All who lose at once now lose together, and a team is ranked as one.
