bgk: 1

names:
  Breakthrough: "La Percée"
  board: "le plateau"
  pawn: "le pion"

moves:
  move: "avancer"

texts:
  "Pawns step forward or diagonally, and capture diagonally. The first to reach the far row wins.":
    "Les pions avancent tout droit ou en diagonale, et prennent en diagonale. Le premier qui atteint la ligne d'en face gagne."
  "Move a pawn one step forward, straight or diagonally, to an empty cell; or diagonally, to capture an enemy.":
    "Avance un pion d'une case, tout droit ou en diagonale, sur une case vide. Ou bien avance-le en diagonale pour prendre un pion adverse."
  "A pawn can only capture an enemy, and only diagonally.":
    "Un pion ne peut prendre qu'un pion adverse, et seulement en diagonale."
  "{me} moves from {pawn.at} to {to}.":
    "{me} va de {pawn.at} en {to}."
  "A pawn that breaks through to the far row wins.":
    "Le pion qui perce jusqu'à la ligne d'en face fait gagner son camp."
  "A side with no pawn left loses.":
    "Le camp qui n'a plus de pion a perdu."
