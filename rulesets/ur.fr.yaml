bgk: 1

names:
  The Royal Game of Ur: "Le Jeu royal d'Ur"
  stones: "les pions"
  pyramid: "la pyramide"
  board: "le plateau"
  rosette: "la rosette"
  start: "le départ"
  home: "la maison"
  course: "le parcours"
  stone: "le pion"
  dice: "les dés"
  runner: "le pion"

moves:
  move: "avancer"

texts:
  "Race seven stones home along the arrows: in at d1 (Black at d3), down the shared middle row, and off after g1 (g3). Land on a rival to send it back, and on a rosette to roll again.":
    "Ramène tes sept pions en suivant les flèches : entre en d1 (Noir en d3), suis la rangée commune du milieu, et sors après g1 (g3). Tombe sur un adversaire pour le renvoyer, et sur une rosette pour relancer."
  "The ancient rules are lost. These are the simple ones that Irving Finkel proposed.":
    "Les règles d'autrefois sont perdues. Voici les règles simples proposées par Irving Finkel."
  "How many stones each player must bring home.":
    "Le nombre de pions que chaque joueur doit ramener à la maison."
  "A four-cornered die with two corners marked, which count 1.":
    "Un dé à quatre pointes, dont deux sont marquées et valent 1."
  "Roll again. A stone here is safe.":
    "Rejoue. Un pion est à l'abri ici."
  "Stones that have yet to enter the board.":
    "Les pions qui ne sont pas encore entrés sur le plateau."
  "Stones that have finished.":
    "Les pions qui sont arrivés."
  "Move one stone by the whole throw. You must if you can.":
    "Avance un pion de tout le résultat des dés. Si tu le peux, tu dois le faire."
  "A stone needs the exact throw to leave the board.":
    "Il faut le nombre exact pour sortir un pion du plateau."
  "One of your own stones is on {landing(runner)}.":
    "Un de tes pions est déjà en {landing(runner)}."
  "A stone on a rosette is safe.":
    "Un pion sur une rosette est à l'abri."
  "{me} moves from {runner.at} to {landing(runner)}.":
    "{me} va de {runner.at} à {landing(runner)}."
  "{opponent}'s stone is sent back to the start.":
    "Le pion de {opponent} retourne au départ."
  "The rosette gives {me} another turn.":
    "La rosette fait rejouer {me}."
  "Throw the four dice, and count the dots.":
    "Lance les quatre dés, et compte les points."
  "{me} throws {throw}.":
    "{me} obtient {throw}."
  "Move one stone that far, if you can. It needs the exact throw to go home.":
    "Avance un pion d'autant, si tu peux. Il faut le compte exact pour sortir."
  "Which stone moves {throw}?":
    "Quel pion avance de {throw} ?"
  "No stone can move.":
    "Aucun pion ne peut avancer."
  "The first to bring every stone home wins.":
    "Le premier qui ramène tous ses pions à la maison gagne."
