bgk: 1

names:
  The demons' temple: "le temple des démons"

texts:
  "Reviews give the size. The map is ours.":
    "La taille vient d'articles sur le jeu. Le plan est le nôtre."
