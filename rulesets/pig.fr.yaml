bgk: 1

names:
  Pig: "Le Cochon"
  score: "le score"
  target: "le but"
  pot: "la cagnotte"
  die: "le dé"

moves:
  throw: "lancer le dé"
  hold: "encaisser"

texts:
  "Throw the die as often as you dare, then hold to bank the pot. A 1 loses it. The first to the target wins.":
    "Lance le dé autant de fois que tu l'oses, puis encaisse la cagnotte. Un 1 la fait perdre. Le premier qui atteint le but gagne."
  "The score that wins.":
    "Le score qu'il faut pour gagner."
  "What has been thrown this turn.":
    "Les points obtenus pendant ce tour."
  "Add a throw to the pot. A 1 loses the pot instead, and ends your turn.":
    "Ajoute un lancer à la cagnotte. Mais avec un 1, tu perds la cagnotte et ton tour est fini."
  "You have enough to win, so hold.":
    "Tu as assez pour gagner : encaisse !"
  "The pot is lost.":
    "La cagnotte est perdue."
  "Bank the pot, and pass the die.":
    "Ajoute la cagnotte à ton score, et passe le dé."
