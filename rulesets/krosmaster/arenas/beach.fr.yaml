bgk: 1

names:
  The beach: "la plage"

texts:
  "Reviews give the size. The map is ours.":
    "La taille vient d'articles sur le jeu. Le plan est le nôtre."
