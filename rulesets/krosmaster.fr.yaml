bgk: 1

names:
  Krosmaster Junior: "Krosmaster Junior"

texts:
  "Four heroes are shipwrecked on the demons' island. Win the most glory in seven adventures, and learn a new trick in each.":
    "Quatre Krosmasters ont fait naufrage sur l'île des démons. Gagne le plus de Galons de la Gloire en sept aventures, et apprends un nouveau tour dans chacune."
  "All seven are played unless the players pick some. A match that is level in every adventure is shared.":
    "On joue les sept aventures, sauf si les joueurs en choisissent quelques-unes. Si tout est à égalité dans chaque aventure, la victoire est partagée."
