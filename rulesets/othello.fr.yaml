bgk: 1

names:
  Othello: "Othello"
  board: "le plateau"
  disc: "le pion"
  cell: "la case"

moves:
  put: "poser"
  pass: "passer"

texts:
  "Trap lines of your opponent's discs between two of yours, and turn them over. When neither can play, most discs wins.":
    "Encadre des lignes de pions adverses entre deux des tiens, et retourne-les. Quand personne ne peut plus jouer, qui a le plus de pions gagne."
  "Put a disc on an empty cell, so that a line of your opponent's lies between it and another of yours. Turn over every such line.":
    "Pose un pion sur une case vide, pour enfermer une ligne de pions adverses entre lui et un autre des tiens. Retourne toutes les lignes enfermées."
  "{me} puts a disc on {cell}.":
    "{me} pose un pion en {cell}."
  "That traps nothing.":
    "Ce coup n'enferme aucun pion."
  "You may pass only if you cannot put a disc.":
    "Tu ne peux passer que si tu ne peux poser aucun pion."
  "When neither can put a disc, most discs wins.":
    "Quand plus personne ne peut poser, celui qui a le plus de pions gagne."
