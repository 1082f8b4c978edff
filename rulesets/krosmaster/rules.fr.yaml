bgk: 1

names:
  Jayma: "Jayma"
  Erik: "Erik"
  Filo: "Filo"
  Mytik: "Mytik"
  lock: "un tacle"
  dodge: "une esquive"
  armour: "une armure"
  critical: "un coup critique"
  critical or dodge: {word: une face critique-esquive, plural: faces critique-esquive}
  the Dofus: "le Dofus"
  die: "le dé"
  chest: "le coffre"
  hero: "le Krosmaster"
  character: "le personnage"
  obstacle: "un obstacle"
  opaque: "un obstacle gênant"
  MP: "les PM"
  AP: "les PA"
  Jayma Gourd: "Jayma Gourd"
  Erik Rak: "Erik Rak"
  Filo Komba: "Filo Komba"
  Mytik Tak: "Mytik Tak"
  familiar: "le familier"
  Chacha: "Chacha"
  Gelée: "Gelée"
  Tifoux: "Tifoux"
  Tiwabbit: "Tiwabbit"
  kama: "le kama"
  bush: "le buisson"
  totem: "le totem"
  start cell: "la case départ"
  demon cell: "la case Démon"
  cell: "la case"
  pet: "le familier"
  scenery: "le décor"
  start: "la case départ"
  cage cell: "la case Cage"
  glory: "les Galons de la Gloire"
  first player: "le premier joueur"
  playing on: "continuer à jouer"

moves:
  start: "commencer"
  walk: "avancer"

texts:
  "Krosmaster Arena says which two this face stands for.":
    "C'est Krosmaster Arena qui dit quelles faces celle-ci remplace."
  "Stands for any face.":
    "Il remplace n'importe quelle face."
  "As in Krosmaster Arena.":
    "Comme dans Krosmaster Arena."
  "What you win in this adventure.":
    "Ce que tu gagnes pendant cette aventure."
  "Movement points.":
    "Points de Mouvement."
  "Action points.":
    "Points d'Action."
  "A gold coin.":
    "Une pièce d'or."
  "It blocks the way, but not the view.":
    "Cet obstacle bloque le passage, mais pas la vue."
  "It blocks the way and the view.":
    "Cet obstacle bloque le passage et la vue."
  "Familiars are sold here.":
    "C'est ici qu'on achète des familiers."
  "The first player takes the start cell that he likes. The others take the next ones, clockwise.":
    "Le premier joueur prend la case départ qu'il veut. Les autres prennent les suivantes, dans le sens des aiguilles d'une montre."
  "Where does your hero start?":
    "Où commence ton Krosmaster ?"
  "Play your hero. Spend movement points (MP) to walk and action points (AP) to act, in any order; the rest are lost.":
    "Joue ton Krosmaster. Dépense ses points de mouvement (PM) pour avancer et ses points d'action (PA) pour agir, dans l'ordre que tu veux ; le reste est perdu."
  "Then play each of your familiars, in the order that you like, finishing one before the next.":
    "Joue ensuite tes familiers dans l'ordre que tu veux. Finis avec l'un avant de passer au suivant."
  "Step to a free cell next to you. Diagonals do not count.":
    "Avance sur une case libre à côté de toi. Les diagonales ne comptent pas."
  "Something is in the way.":
    "Quelque chose bloque le passage."
  "Movement points and action points are spent in any order.":
    "On dépense les PM et les PA dans n'importe quel ordre."
  "A player goes on playing while he has a hero or a familiar on the board.":
    "Un joueur continue tant qu'il a un Krosmaster ou un familier sur le terrain."
  "Your glory is won, and your hero leaves the board in triumph.":
    "Ta gloire est gagnée, et ton Krosmaster quitte le terrain en triomphe."
  "{me.hero} leaves the arena with {glory(me)} glory!":
    "{me.hero} quitte l'arène ! Galons de la Gloire gagnés : {glory(me)}."
  "The first places are taken, so the glory is settled.":
    "Les premières places sont prises : on partage les Galons de la Gloire."
  "Third and fourth get the same glory, so they do not play on.":
    "Le troisième et le quatrième gagnent autant de Galons de la Gloire, alors ils ne continuent pas."
  "Nobody else can meet the objective.":
    "Plus personne ne peut atteindre l'objectif."
  "The rulebook does not say what happens then.":
    "Le livret ne dit pas ce qui se passe alors."
  "Time is up.":
    "Le temps est écoulé."
  "Everyone rolls the die. The first to get the Dofus starts; players who tie roll again.":
    "Tout le monde lance le dé. Le premier qui obtient le Dofus commence. En cas d'égalité, on relance."
  "{first_player} is the first to roll the Dofus, and starts.":
    "{first_player} obtient le Dofus avant les autres, et commence."
  "{me.hero} enters the arena at {cell}.":
    "{me.hero} entre dans l'arène en {cell}."
  "A face that offers a choice counts as whatever helps its roller.":
    "Une face qui laisse le choix compte pour ce qui aide celui qui l'a obtenue."
  "The roller is not asked, since only one choice is ever of use.":
    "On ne lui pose pas la question, car un seul choix est utile."
  "A single player left takes the next place. Several who have not finished get 1 glory each.":
    "S'il ne reste qu'un joueur, il prend la place suivante. S'ils sont plusieurs à ne pas avoir fini, chacun gagne 1 Galon de la Gloire."
  "The first to meet the objective wins 3 glory, the second 2, and the rest 1.":
    "Le premier qui atteint le but gagne 3 de gloire, le deuxième 2, et les autres 1."
  "How far clockwise round the middle of the arena a cell lies, out of 400.":
    "La position d'une case autour du milieu de l'arène, dans le sens des aiguilles d'une montre, sur 400."
  "For an adventure's `standing`. About how far a piece must walk to the nearest of some cells.":
    "Pour estimer qui est en tête : à peu près le chemin qu'il reste à faire jusqu'à la plus proche de certaines cases."
