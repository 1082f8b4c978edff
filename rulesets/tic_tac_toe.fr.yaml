bgk: 1

names:
  "Tic-tac-toe": "Le Morpion"
  Cross: "Croix"
  Nought: "Rond"
  board: "la grille"
  mark: "la marque"
  square: "la case"

moves:
  mark: "jouer"

texts:
  "Take turns to mark a square. Three of your marks in a line win.":
    "Chacun son tour marque une case. Aligne trois de tes marques pour gagner."
  "Put your mark on an empty square.":
    "Mets ta marque sur une case vide."
  "That square is taken.":
    "Cette case est déjà prise."
  "Three in a line win.":
    "Trois marques alignées, c'est gagné."
  "A full board is a draw.":
    "Quand la grille est pleine, il y a égalité."
