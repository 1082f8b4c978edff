bgk: 1

names:
  The Kannibouls' village: "le village des Kannibouls"

texts:
  "Reviews give the size. The map is ours.":
    "La taille vient d'articles sur le jeu. Le plan est le nôtre."
