bgk: 1

names:
  Connect four: "Quatre à la suite"
  rack: "la grille"
  disc: "le jeton"
  column: "la colonne"

moves:
  drop: "jouer"

texts:
  "Drop discs into an upright rack. Four of yours in a line win: across, up or diagonally.":
    "Fais tomber des jetons dans une grille. Aligne quatre des tiens pour gagner : en ligne, en colonne ou en diagonale."
  "Drop a disc into a column that has room. It falls as far as it can.":
    "Laisse tomber un jeton dans une colonne où il reste de la place. Il descend le plus bas possible."
  "That column is full.":
    "Cette colonne est pleine."
  "{me} drops a disc into {column}.":
    "{me} laisse tomber un jeton dans {column}."
  "Four in a line win.":
    "Quatre jetons alignés, c'est gagné."
  "A full rack is a draw.":
    "Quand la grille est pleine, il y a égalité."
