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
  "Each player puts a chip in the pot, and gets one of three cards: J (the lowest), Q or K. The higher card takes the pot.":
    "Chacun met un jeton dans le pot, et reçoit une des trois cartes : J (la plus faible), Q ou K. La plus forte carte emporte le pot."
  "Bet nothing.":
    "Ne mise rien."
  "Add a chip. Your opponent must then add one too (call), or give up the pot (fold).":
    "Ajoute un jeton. Ton adversaire doit alors en ajouter un aussi (suivre), ou abandonner le pot (se coucher)."
  "Give up the pot, and the chip that you put in it.":
    "Abandonne le pot, et le jeton que tu y as mis."
  "Match the bet, and compare cards.":
    "Mise autant que l'autre, et comparez vos cartes."
  "Unless someone folds, show both cards. The higher wins the other player's stake.":
    "Si personne ne se couche, on montre les deux cartes. La plus forte gagne la mise de l'autre joueur."
  "Deal one card to each player.":
    "Donne une carte à chaque joueur."
  "Each player has one turn at most.":
    "Chaque joueur a un tour au plus."
