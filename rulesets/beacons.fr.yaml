bgk: 1

names:
  Scouts on the Crag: "Éclaireurs sur le Rocher"
  watch: "la veille"
  landing: "le débarquement"
  raiders: "les pillards"
  Scouts on the Tor: "Éclaireurs sur le Pic"
  Boats off the Headland: "Barques au large du Cap"
  march: "la marche"
  Drums at the Barrow: "Tambours sur la Butte"
  Sea Fog: "Brume de mer"
  Raid on the Crag: "Attaque du Rocher"
  Raid on the Tor: "Attaque du Pic"
  Raid on the Barrow: "Attaque de la Butte"
  Cloudburst: "Grosse averse"
  Thieves: "Voleurs"
  Forced March: "Marche forcée"
  Longships: "Drakkars"
  Traitor at the Mill: "Traître au moulin"
  Full Moon: "Pleine lune"
  Beacons: "Les Feux d'alerte"
  Ranger: "le Forestier"
  Captain: "le Capitaine"
  Mason: "le Maçon"
  Lamplighter: "l'Allumeur"
  logs: "les bûches"
  keep strength: "la solidité du donjon"
  breaches: "les brèches"
  battle die: "le dé de combat"
  valley: "la vallée"
  the keep: "le donjon"
  the mill: "le moulin"
  timber: "le bois"
  the chapel: "la chapelle"
  the ford: "le gué"
  the orchard: "le verger"
  the crag: "le rocher"
  hill: "la colline"
  the tor: "le pic"
  the headland: "le cap"
  the barrow: "la butte"
  box: "la boîte"
  the omens: "les présages"
  past: "le passé"
  weather: "la météo"
  stores: "la réserve"
  hand: "la main"
  warden: "le gardien"
  raider: "le pillard"
  wall: "le mur"
  unlit beacon: "le feu éteint"
  burning beacon: "le feu allumé"
  omen: "le présage"
  favour: "le coup de pouce"
  horse: "le cheval"
  woodpile: "le tas de bois"
  volley: "la volée de flèches"
  targets: "les cibles"
  owl: "la chouette"
  delayed: "le présage retardé"
  card: "la carte"
  wardens: "les gardiens"
  wall cost: "le prix d'un mur"
  beacon cost: "le prix d'un feu"
  ranger: "le forestier"
  captain: "le capitaine"
  mason: "le maçon"
  lamplighter: "l'allumeur"
  comrades: "les camarades"
  fog: "la brume"
  moon: "la lune"
  rain: "la pluie"
  breach: "la brèche"

moves:
  ride: "galoper"
  shoot: "viser"
  delay: "retarder"
  walk: "aller"
  gather: "ramasser du bois"
  fight: "combattre"
  build: "construire un mur"
  light: "allumer le feu"
  use: "utiliser"
  rest: "se reposer"

texts:
  "Raiders are landing in the night. Together, light all four beacons to call for help before the keep falls.":
    "Des pillards débarquent en pleine nuit. Tous ensemble, allumez les quatre feux pour appeler à l'aide avant que le donjon ne tombe."
  "Gathers one more log.":
    "Ramasse une bûche de plus."
  "Drives off one more raider in a fight.":
    "Chasse un pillard de plus à chaque combat."
  "Builds a wall for one log fewer.":
    "Construit un mur avec une bûche de moins."
  "Lights a beacon with one log fewer.":
    "Allume un feu avec une bûche de moins."
  "A warden can carry five. In a larger band each has fewer turns, and so starts with some.":
    "Un gardien peut en porter cinq. Plus on est nombreux, moins chacun joue souvent : on en reçoit donc au départ."
  "How many raiders it takes to storm the keep. Fewer is harder.":
    "Le nombre de pillards qu'il faut pour prendre le donjon. Plus il est petit, plus c'est difficile."
  "Raiders who have got into the keep.":
    "Les pillards qui sont entrés dans le donjon."
  "Omens wait here only until they are stacked.":
    "Les présages attendent ici d'être mis en pile."
  "The omens, in three watches of five, each worse than the last.":
    "Les présages, en trois veilles de cinq cartes. Chaque veille est pire que la précédente."
  "The omen that lies here lasts until another takes its place.":
    "Le présage posé ici dure jusqu'à ce qu'un autre le remplace."
  "It turns back one band of raiders, and then falls.":
    "Il repousse une bande de pillards, puis il s'écroule."
  "It takes four logs.":
    "Il faut quatre bûches pour l'allumer."
  "One raider fewer lands beside it.":
    "Un pillard de moins débarque à côté de lui."
  "Ride to any place.":
    "Galope jusqu'où tu veux."
  "Take two logs.":
    "Prends deux bûches."
  "Drive off up to two raiders, anywhere.":
    "Chasse un ou deux pillards, n'importe où."
  "Which raiders will you shoot?":
    "Quels pillards vises-tu ?"
  "See the next two omens, and put one of them last.":
    "Regarde les deux prochains présages, et mets-en un tout à la fin."
  "Which omen will come last?":
    "Quel présage viendra en dernier ?"
  "What is added to the battle die.":
    "Ce qu'on ajoute au dé de combat."
  "Drives off one more raider.":
    "Chasse un pillard de plus."
  "A wall takes one log fewer.":
    "Un mur demande une bûche de moins."
  "A beacon takes one log fewer.":
    "Un feu demande une bûche de moins."
  "Each warden beside you adds one in a fight.":
    "Chaque gardien à tes côtés ajoute 1 au combat."
  "A fight drives off one fewer.":
    "Un combat chasse un pillard de moins."
  "A fight drives off one more.":
    "Un combat chasse un pillard de plus."
  "A beacon takes one more log.":
    "Un feu demande une bûche de plus."
  "Go to a linked place.":
    "Va dans un lieu relié au tien."
  "Take logs from this village. The mill and the orchard give two, the others one.":
    "Prends des bûches dans ce village. Le moulin et le verger en donnent deux, les autres une."
  "Only the four villages have logs.":
    "Seuls les quatre villages ont des bûches."
  "Drive off the raiders here first.":
    "Chasse d'abord les pillards qui sont ici."
  "You can carry no more.":
    "Tu ne peux pas en porter plus."
  "{me} gathers logs, and now carries {me.logs}.":
    "{me} ramasse des bûches, et en porte maintenant {me.logs}."
  "Roll the battle die, and drive off that many raiders from here. Each warden beside you adds one.":
    "Lance le dé de combat, et chasse d'ici autant de pillards. Chaque gardien à tes côtés ajoute 1."
  "There are no raiders here.":
    "Il n'y a pas de pillard ici."
  "{me} fights, and rolls {blows}.":
    "{me} combat, et obtient {blows}."
  "{me} drives off {beaten}.":
    "{me} chasse {beaten}."
  "Wall this village, for two logs. Raiders go round a wall if they can.":
    "Entoure ce village d'un mur, pour deux bûches. Les pillards contournent un mur quand ils le peuvent."
  "Only a village can be walled.":
    "On ne construit un mur que dans un village."
  "There is a wall here already.":
    "Il y a déjà un mur ici."
  "{me} builds a wall at {here}.":
    "{me} construit un mur autour de {here}."
  "Light this hill's beacon, for four logs, and draw a favour.":
    "Allume le feu de cette colline, pour quatre bûches, et pioche un coup de pouce."
  "The beacons stand on the four hills.":
    "Les feux sont sur les quatre collines."
  "This beacon is burning already.":
    "Ce feu brûle déjà."
  "{me} lights the beacon on {here}.":
    "{me} allume le feu de {here}."
  "Use up a favour.":
    "Utilise un coup de pouce, puis défausse-le."
  "Each band goes one link toward the keep, by a way with no wall if there is one.":
    "Chaque bande avance d'un lieu vers le donjon, par un chemin sans mur s'il y en a un."
  "The wall at {goal} holds back {band}, and falls.":
    "Le mur de {goal} arrête {band}, puis s'écroule."
  "From {camp}, the march brings {band} to {goal}.":
    "La marche amène {band} de {camp} jusqu'à {goal}."
  "That makes {breaches} of the {keep_strength} who would take the keep.":
    "Cela en fait {breaches} dans le donjon. À {keep_strength}, il tombe."
  "{shore} now holds {shore.all(raider)}.":
    "Sur {shore}, il y a maintenant {shore.all(raider)}."
  "A raider who reaches the keep leaves the map, and counts as a breach.":
    "Un pillard qui atteint le donjon quitte le plateau, et compte pour une brèche."
  "Shuffle each watch of omens, and stack them with the first on top.":
    "Mélange chaque veille de présages, puis empile-les, la première au-dessus."
  "Each warden draws a favour, and starts in the keep.":
    "Chaque gardien pioche un coup de pouce, et commence dans le donjon."
  "Take up to three actions. Gather logs in the villages (mill, orchard, chapel, ford), take four to a hill to light its beacon, and fight the raiders.":
    "Fais jusqu'à trois actions. Ramasse des bûches dans les villages (moulin, verger, chapelle, gué), portes-en quatre sur une colline pour allumer son feu, et combats les pillards."
  "Draw an omen, and do what it says. In a march, each band goes one link toward the keep. Each raider who gets there is a breach.":
    "Pioche un présage, et fais ce qu'il dit. Lors d'une marche, chaque bande avance d'un lieu vers le donjon. Chaque pillard qui y arrive fait une brèche."
  "Dawn breaks with no help in sight, and the wardens lose.":
    "Le jour se lève et personne n'est venu : les gardiens ont perdu."
  "An omen: {drawn}. {drawn.text}":
    "Un présage : {drawn}. {drawn.text}"
  "Two raiders land at the crag.":
    "Deux pillards débarquent au rocher."
  "Two raiders land at the tor.":
    "Deux pillards débarquent au pic."
  "The raiders march, and two land at the headland.":
    "Les pillards marchent, et deux autres débarquent au cap."
  "The raiders march, and two land at the barrow.":
    "Les pillards marchent, et deux autres débarquent à la butte."
  "One raider lands at the headland. Until the weather changes, a fight drives off one fewer.":
    "Un pillard débarque au cap. Tant que la météo ne change pas, un combat chasse un pillard de moins."
  "The raiders march, and three land at the crag.":
    "Les pillards marchent, et trois autres débarquent au rocher."
  "The raiders march, and three land at the tor.":
    "Les pillards marchent, et trois autres débarquent au pic."
  "Three raiders land at the barrow.":
    "Trois pillards débarquent à la butte."
  "Two raiders land at the headland. Until the weather changes, a beacon takes one more log.":
    "Deux pillards débarquent au cap. Tant que la météo ne change pas, un feu demande une bûche de plus."
  "The raiders march, and one lands at the ford. Each warden loses a log.":
    "Les pillards marchent, et un autre débarque au gué. Chaque gardien perd une bûche."
  "The raiders march.":
    "Les pillards marchent."
  "The raiders march, and four land at the headland.":
    "Les pillards marchent, et quatre autres débarquent au cap."
  "The miller’s boy lets two raiders into the mill.":
    "Le garçon du meunier fait entrer deux pillards dans le moulin."
  "The raiders march, and three land at the tor. Until the weather changes, a fight drives off one more.":
    "Les pillards marchent, et trois autres débarquent au pic. Tant que la météo ne change pas, un combat chasse un pillard de plus."
  "With four beacons burning, help comes and the wardens win.":
    "Les quatre feux brûlent : les secours arrivent, et les gardiens ont gagné."
  "The keep has fallen, and the wardens lose.":
    "Le donjon est tombé : les gardiens ont perdu."
