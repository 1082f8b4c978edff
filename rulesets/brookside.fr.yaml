bgk: 1

names:
  old ford: "le vieux gué"
  edges: "les bords"
  stream: "le ru"
  bend: "le coude"
  spring: "la source"
  fork: "la fourche"
  twin springs: "la double source"
  joins: "les liens"
  meander: "le méandre"
  copse: "le bosquet"
  grove: "la futaie"
  berry grove: "la futaie aux baies"
  berries: "les baies"
  berry walk: "le sentier aux baies"
  glade: "la clairière"
  forest: "la forêt"
  shady stream: "le ru ombragé"
  shady bend: "le coude ombragé"
  shady spring: "la source ombragée"
  forest bend: "le coude de la forêt"
  reed bed: "la roselière"
  fen: "la tourbière"
  reedy spring: "la source aux roseaux"
  reedy bend: "le coude aux roseaux"
  willow bank: "la rive aux saules"
  Brookside: "Au bord de l'eau"
  points: "les points"
  terrain: "le terrain"
  meadow: "la prairie"
  brook: "le ruisseau"
  worth: "la valeur"
  wood: "le bois"
  marsh: "le marais"
  land: "le paysage"
  bag: "le sac"
  hand: "la main"
  den: "le terrier"
  tile: "la tuile"
  otter: "la loutre"
  turned: "l'orientation"
  settle: "l'installation"
  chosen: "le côté"
  reward: "la récompense"

moves:
  lay: "poser"
  settle: "installer"

texts:
  "Lay tiles to spread brooks, woods and marshes, and settle your five otters in them. A home scores once it is complete, with no edge left open.":
    "Pose des tuiles pour étendre ruisseaux, bois et marais, et installes-y tes cinq loutres. Un abri rapporte des points quand il est terminé, sans aucun bord ouvert."
  "Nobody settles here.":
    "Personne ne s'installe ici."
  "Lay your tile next to another, turned so that all the edges that touch are alike.":
    "Pose ta tuile à côté d'une autre, en la tournant pour que tous les bords qui se touchent soient pareils."
  "The edges do not match.":
    "Les bords ne vont pas ensemble."
  "{me} lays {first(me.hand)} at {at}.":
    "{me} pose {first(me.hand)} en {at}."
  "You may put an otter on a brook, wood or marsh of the tile that you laid, if no otter lives there yet.":
    "Tu peux mettre une loutre sur un ruisseau, un bois ou un marais de la tuile que tu as posée, si aucune loutre n'y habite déjà."
  "Will an otter settle here?":
    "Veux-tu installer une loutre ici ?"
  "{me} settles an otter in the {cell.edge(side)}.":
    "{me} installe une loutre dans {cell.edge(side)}."
  "A complete home is worth 1 a tile for a brook, 2 for a wood and 3 for a marsh, and 2 more for each tile with berries. All who have the most otters there gain that, and every otter there goes back.":
    "Un abri terminé vaut 1 point par tuile pour un ruisseau, 2 pour un bois et 3 pour un marais, et 2 de plus par tuile avec des baies. Ceux qui y ont le plus de loutres gagnent ces points, puis chacun reprend ses loutres."
  "{winner} scores {gain} for the {cell.edge(side)} at {cell}.":
    "{winner} marque {gain} pour {cell.edge(side)} en {cell}."
  "Lay it, or set it aside if it fits nowhere.":
    "Pose-la, ou mets-la de côté si elle ne va nulle part."
  "Lay your tile.":
    "Pose ta tuile."
  "The tile fits nowhere, and is set aside.":
    "La tuile ne va nulle part : on la met de côté."
  "At the end, a home that is not complete gives half its points, rounded down.":
    "À la fin, un abri qui n'est pas terminé rapporte la moitié de ses points, arrondie vers le bas."
