bgk: 1

names:
  Standing Stones: "Les Menhirs"
  glory: "la gloire"
  target: "le but"
  die: "le dé"
  moor: "la lande"
  stone: "le menhir"
  hill camp: "le camp de la colline"
  lake camp: "le camp du lac"
  standing stone: "le menhir"
  wood: "le bois"
  bog: "le marais"
  reserve: "la réserve"
  fighter: "le guerrier"
  health: "la santé"
  moves: "les pas"
  spear: "le lancier"
  vigour: "la vigueur"
  speed: "la vitesse"
  reach: "la portée"
  archer: "un archer"
  rider: "le cavalier"
  victim: "la cible"
  chosen: "le guerrier choisi"
  hill clan: "le clan de la colline"
  lake clan: "le clan du lac"
  cover: "un abri"
  flanking: "la prise en tenaille"
  fall: "la chute"
  hold the stones: "tenir les menhirs"

moves:
  enter: "entrer"
  walk: "aller"
  attack: "attaquer"
  command: "choisir"

texts:
  "Two clans fight over three stones. Each stone that you stand on gives 1 glory as your turn begins, and so does each foe who falls.":
    "Deux clans se disputent trois menhirs. Chaque menhir que tu occupes rapporte 1 de gloire au début de ton tour, et chaque ennemi qui tombe aussi."
  "Allies add theirs together.":
    "Les alliés additionnent la leur."
  "The glory that wins the game.":
    "La gloire qu'il faut pour gagner."
  "Worth 1 glory a turn.":
    "Il rapporte 1 point de gloire par tour."
  "A fighter here is harder to hit.":
    "Un guerrier est plus difficile à toucher ici."
  "Nobody can enter.":
    "Personne ne peut y entrer."
  "Fighters who are waiting to join the battle.":
    "Les guerriers qui attendent de rejoindre la bataille."
  "Strikes back at a neighbour who misses.":
    "Il riposte quand un voisin le rate."
  "Attacks from two hexes away.":
    "Il attaque à deux cases de distance."
  "Goes three hexes.":
    "Il avance de trois cases."
  "The roll that wounds.":
    "Le résultat du dé qu'il faut pour blesser."
  "A fighter in a wood takes 2 more to hit.":
    "Il faut 2 de plus pour toucher un guerrier dans un bois."
  "Each other friend beside the victim makes it easier to hit.":
    "Chaque autre ami à côté de la cible la rend plus facile à toucher."
  "Come on at a free hex of your camp.":
    "Entre sur une case libre de ton camp."
  "This fighter is on the moor already.":
    "Ce guerrier est déjà sur la lande."
  "{at} is taken.":
    "La case {at} est occupée."
  "Go to a free hex next to this one.":
    "Va sur une case voisine libre."
  "Nobody can enter a bog.":
    "Personne ne peut entrer dans un marais."
  "{to} is taken.":
    "La case {to} est occupée."
  "Roll 3 or more to wound. It takes 2 more in a wood, and 1 less for each other friend beside the victim.":
    "Fais 3 ou plus pour blesser. Il faut 2 de plus dans un bois, et 1 de moins pour chaque autre ami à côté de la cible."
  "{victim} is out of reach.":
    "{victim} est trop loin."
  "{unit} attacks {victim}, and needs a {max(1, needs(unit, victim))}.":
    "{unit} attaque {victim}, et doit faire au moins {max(1, needs(unit, victim))}."
  "{victim} is wounded, and has {victim.health} health left.":
    "{victim} est blessé. Sa santé tombe à {victim.health}."
  "A miss.":
    "Raté !"
  "{victim} strikes back, and {unit} has {unit.health} health left.":
    "{victim} riposte, et la santé de {unit} tombe à {unit.health}."
  "A fighter with no health goes back to the reserve, healed, and the other clan gains 1 glory.":
    "Un guerrier qui n'a plus de santé retourne guérir dans la réserve, et l'autre clan gagne 1 point de gloire."
  "{it} falls, and is carried from the moor.":
    "{it} tombe, et on l'emporte loin de la lande."
  "{it.owner.next} gains 1 glory.":
    "{it.owner.next} gagne 1 point de gloire."
  "As your turn begins, gain 1 glory for each stone that a fighter of yours stands on.":
    "Au début de ton tour, gagne 1 point de gloire par menhir où se tient un de tes guerriers."
  "The stones give {me} {held} glory.":
    "Les menhirs rapportent {held} de gloire à {me}."
  "A clan wins as soon as the stones give it enough glory.":
    "Un clan gagne dès que les pierres lui donnent assez de gloire."
  "Choose two of your fighters.":
    "Choisis deux de tes guerriers."
  "Which two fighters act, and in what order?":
    "Quels sont les deux guerriers qui jouent, et dans quel ordre ?"
  "Each in turn may move, and attack once at any point: a neighbour, or from two hexes for an archer. A wound takes 1 health.":
    "Chacun à son tour peut se déplacer, et attaquer une fois quand il veut : un voisin, ou à deux cases pour un archer. Une blessure enlève 1 de santé."
  "Take turns. After 30 rounds, the clan with more glory wins.":
    "Jouez chacun votre tour. Après 30 manches, le clan qui a le plus de gloire gagne."
  "The first clan to gain enough glory wins.":
    "Le premier clan qui a assez de gloire gagne."
