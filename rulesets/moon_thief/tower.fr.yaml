bgk: 1

names:
  left bell: "la cloche de gauche"
  right bell: "la cloche de droite"
  flock: "la volée"
  big flock: "la grande volée"
  little moth: "la petite demoiselle"
  the brave rescue: "le sauvetage"
  the quiet way out: "la fuite en silence"
  jay: "le geai"
  spider: {word: "l'araignée", gender: feminine}
  gargoyle: "la gargouille"
  gate: "la grille"
  broken board: {word: "la planche cassée", plural: "planches cassées"}
  the tower: "la tour"
  cobweb: "la toile d'araignée"
  window: "la fenêtre"
  bell: "la cloche"
  ladder: {word: "l'échelle", gender: feminine}
  rounds allowed: "les manches permises"

texts:
  "\"Please help!\" says the little moth. \"I was looking for a light for my baby brother. But if you pull, the spider will come.\"":
    "« Aide-moi ! dit la demoiselle papillon. Je cherchais une lumière pour mon petit frère. Mais si tu tires, l'araignée va venir. »"
  "DING!":
    "DING !"
  "DONG!":
    "DONG !"
  "Another jay flies in at the window.":
    "Un autre geai entre par la fenêtre."
  "A little moth is stuck in the web.":
    "Une petite demoiselle papillon est prise dans la toile."
  "\"I will tell Mother that you were kind,\" she says, and flutters up the tower.":
    "« Je dirai à maman que vous avez été gentils », dit-elle, et elle s'envole vers le haut de la tour."
  "The gargoyle is beaten, and a hero is at the ladder.":
    "La gargouille est battue, et un héros est à l'échelle."
  "The storm breaks, and time is up.":
    "L'orage éclate : le temps est écoulé."
  "Step here to ring it.":
    "Viens ici pour la faire sonner."
  "Something is moving in it.":
    "Quelque chose bouge dedans."
  "It drops pebbles from afar.":
    "Il jette des cailloux de loin."
  "Ring both bells to open the gate, beat the gargoyle, and climb the ladder.":
    "Sonnez les deux cloches pour ouvrir la grille, battez la gargouille, et montez à l'échelle."
