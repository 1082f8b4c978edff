bgk: 1

names:
  on one colour: "sur une seule couleur"

texts:
  "They all stand on dark cells, or all on light ones.":
    "Ces pièces sont toutes sur des cases foncées, ou toutes sur des cases claires."
