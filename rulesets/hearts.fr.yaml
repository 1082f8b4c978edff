bgk: 1

names:
  Hearts: "La Dame de pique"
  points: "les points"
  target: "l'objectif"
  clubs: "trèfle"
  diamonds: "carreau"
  hearts: "cœur"
  spades: "pique"
  two: "le deux"
  value: "la valeur"
  three: "le trois"
  four: "le quatre"
  five: "le cinq"
  six: "le six"
  seven: "le sept"
  eight: "le huit"
  nine: "le neuf"
  ten: "le dix"
  jack: "le valet"
  queen: "la dame"
  king: "le roi"
  ace: "l'as"
  deal: "la donne"
  deck: "la pioche"
  hand: "la main"
  passing: "la passe"
  table: "la table"
  won: "les plis"
  card: "la carte"
  "{rank} of {suit}": "{rank} de {suit}"
  suit: "la couleur"
  rank: "le rang"
  played: "la carte jouée"
  given: "la carte donnée"
  ranks: "les rangs"
  leader: "le meneur"

moves:
  play: "jouer"
  give: "donner"

texts:
  "{me} is dealt 13 cards.":
    "{me} reçoit 13 cartes."
  "Which three cards will you pass to {receiver(chooser)}?":
    "Quelles trois cartes passes-tu à {receiver(chooser)} ?"
  "Cards that are on their way to another player.":
    "Les cartes en route vers un autre joueur."
  "The highest card of the suit that was led takes the trick, and aces are high. Avoid hearts (1 point) and the queen of spades (13), or take them all to give everyone else 26. The lowest score wins.":
    "La plus forte carte de la couleur demandée remporte le pli, et l'as est la plus forte. Évite les cœurs (1 point) et la dame de pique (13), ou prends-les tous pour donner 26 points à chacun des autres. Le plus petit score gagne."
  "One for each heart taken, and 13 for the queen of spades.":
    "Un par cœur ramassé, et 13 pour la dame de pique."
  "The game ends once a player has so many points.":
    "La partie s'arrête dès qu'un joueur atteint ce nombre de points."
  "Play a card, and follow suit if you can. The two of clubs leads the first trick, to which no points are played if that can be helped. Hearts are not led until one has been taken, unless you have nothing else.":
    "Joue une carte, de la couleur demandée si tu en as. Le deux de trèfle entame le premier pli, où l'on ne met pas de points si on peut l'éviter. On n'entame pas à cœur avant qu'un cœur ait été ramassé, sauf si on n'a rien d'autre."
  "The two of clubs leads.":
    "On commence par le deux de trèfle."
  "You must follow suit.":
    "Tu dois fournir la couleur demandée."
  "No points can be played to the first trick.":
    "On ne joue pas de points au premier pli."
  "Hearts cannot be led until one has been taken.":
    "On n'entame pas à cœur tant qu'aucun cœur n'a été ramassé."
  "{me} plays {openly(played)}.":
    "{me} joue {openly(played)}."
  "Everyone passes three cards at once. They go left, then right, then across; in every fourth deal they stay.":
    "Tout le monde passe trois cartes en même temps : à gauche, puis à droite, puis en face. À chaque quatrième donne, on les garde."
  "Everyone plays a card. The highest of the suit that was led takes them all, and leads next.":
    "Tout le monde joue une carte. La plus forte de la couleur demandée ramasse le pli, et entame le suivant."
  "{leader} takes the trick.":
    "{leader} ramasse le pli."
  "Everyone scores what they took. A player who took all 26 points gives them to each of the others instead.":
    "Chacun marque ce qu'il a ramassé. Qui a pris les 26 points les donne plutôt à chacun des autres."
