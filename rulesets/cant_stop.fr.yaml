bgk: 1

names:
  Can't Stop: "Can't Stop"
  columns won: "les colonnes gagnées"
  target: "le but"
  die: "le dé"
  column: "la colonne"
  marker: "le grimpeur"
  camp: "le camp"
  dice: "les dés"
  low: "le petit total"
  high: "le grand total"
  total: "le total"
  tidy up: "le rangement"

moves:
  climb: "grimper"
  single: "grimper seulement"
  throw: "relancer"
  stop: {word: arrêter, told: s'arrête}

texts:
  "Pair up four dice to climb the columns. Stop to pitch tents, which keep your gains, or roll on and risk them. Reach the top of three columns to win.":
    "Fais deux paires avec quatre dés pour grimper dans les colonnes. Arrête-toi pour planter des tentes, qui gardent ton avance, ou relance et risque-la. Atteins le haut de trois colonnes pour gagner."
  "An unofficial implementation of Sid Sackson's game, in our own words.":
    "Une version non officielle du jeu de Sid Sackson, avec nos propres mots."
  "The columns that this player has won.":
    "Les colonnes que ce joueur a gagnées."
  "The columns that win the game.":
    "Le nombre de colonnes qu'il faut pour gagner."
  "A marker at the top can go no further, so its total is then of no use.":
    "Un grimpeur arrivé en haut ne peut plus monter : son total ne sert alors à rien."
  "Shows how far this turn has come.":
    "Il montre jusqu'où tu es arrivé pendant ce tour."
  "Progress that cannot be lost.":
    "Une avance que tu ne peux plus perdre."
  "Split the dice into two pairs, and climb the column of each total.":
    "Fais deux paires avec les dés, et grimpe dans la colonne de chaque total."
  "One of those columns has been climbed to the top.":
    "Une de ces colonnes est déjà gravie jusqu'en haut."
  "There are not enough markers for both.":
    "Il n'y a pas assez de grimpeurs pour les deux."
  "{me} pairs the dice as {low} and {high}.":
    "{me} fait {low} et {high} avec ses dés."
  "Climb one total alone, where you cannot climb both.":
    "Grimpe avec un seul total, quand tu ne peux pas jouer les deux."
  "Column {total} has been climbed to the top.":
    "La colonne {total} est déjà gravie jusqu'en haut."
  "No marker is free for column {total}.":
    "Il n'y a plus de grimpeur pour la colonne {total}."
  "You can climb {other_total(total)} as well, so you must.":
    "Tu peux aussi grimper avec le {other_total(total)}, alors tu dois le faire."
  "{me} takes only the {total}.":
    "{me} ne prend que le {total}."
  "Roll again. If no pair can climb, this turn's progress is lost.":
    "Relance les dés. Si aucune paire ne peut grimper, tu perds l'avance de ce tour."
  "Pitch camp where the markers stand, and end your turn. A camp at the top wins its column.":
    "Plante un camp à la place de chaque grimpeur, et termine ton tour. Un camp tout en haut gagne sa colonne."
  "In column {n}, {me} reaches step {marker_on(n).at.number} of {count(column[n])}.":
    "Dans la colonne {n}, {me} atteint la case {marker_on(n).at.number} sur {count(column[n])}."
  "{me} wins column {n}.":
    "{me} gagne la colonne {n} !"
  "Roll four dice and climb with your three markers, then roll again or stop. If no marker can climb, you gain nothing.":
    "Lance quatre dés et grimpe avec tes trois grimpeurs, puis relance ou arrête-toi. Si aucun ne peut grimper, tu ne gagnes rien."
  "Which columns will you climb?":
    "Dans quelles colonnes grimpes-tu ?"
  "No pair can climb, and {me} falls back.":
    "Aucune paire ne peut grimper : {me} redescend."
  "Roll again, or stop?":
    "Tu relances, ou tu t'arrêtes ?"
  "The markers leave the board after each turn.":
    "Les grimpeurs quittent le plateau après chaque tour."
  "The first to win enough columns wins the game.":
    "Le premier qui a assez de colonnes gagne la partie."
