bgk: 1

names:
  Kuhn poker: "Poker de Kuhn"
  stake: "la mise"
  deck: "la pioche"
  hand: "la main"
  card: "la carte"
  jack: "le valet"
  value: "la valeur"
  queen: "la dame"
  king: "le roi"

moves:
  check: "passer"
  bet: "miser"
  fold: "se coucher"
  call: "suivre"

texts:
  "Each player antes a chip and gets one card of three. One chip may be bet. The higher card takes the pot.":
    "Chacun mise un jeton et reçoit une carte parmi trois. On peut miser un jeton de plus. La plus forte carte remporte le pot."
  "Bet nothing.":
    "Ne mise rien."
  "Add a chip. Your opponent must then call or fold.":
    "Ajoute un jeton. Ton adversaire doit alors suivre ou se coucher."
  "Give up your ante.":
    "Abandonne ta mise de départ."
  "Match the bet, and compare cards.":
    "Mise autant que l'autre, et comparez vos cartes."
  "Unless someone folds, show both cards. The higher wins the other player's stake.":
    "Si personne ne se couche, on montre les deux cartes. La plus forte gagne la mise de l'autre joueur."
  "Deal one card to each player.":
    "Donne une carte à chaque joueur."
  "Each player has one turn at most.":
    "Chaque joueur a un tour au plus."
