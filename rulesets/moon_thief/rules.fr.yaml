bgk: 1

names:
  moth is a friend: "amis de la demoiselle papillon"
  Fenn: "Fenn"
  Pippa: "Pippa"
  Bruno: "Bruno"
  Momo: "Momo"
  die: "le dé"
  star: {word: "l'étoile", gender: feminine}
  leaf: "la feuille"
  cloud: "le nuage"
  dazzle: "le tournis"
  the sling: "la fronde"
  the big kick: "le grand coup de patte"
  the roar: "le rugissement"
  the splash: "le jet d'eau"
  a spoonful of honey: "la cuillère de miel"
  the big sneeze: "le gros atchoum"
  the firefly flash: "l'éclair des lucioles"
  the thunderclap: "le coup de tonnerre"
  acorn: "le gland"
  pot of honey: {word: "le pot de miel", plural: "pots de miel"}
  pepper pot: "la poivrière"
  lucky clover: "le trèfle porte-bonheur"
  pair of fast boots: "la paire de bottes rapides"
  night light: "la veilleuse"
  jar of fireflies: "le pot de lucioles"
  the Thunder Hammer: "le Marteau-Tonnerre"
  acorns: "les glands"
  tree: "l'arbre"

texts:
  "A star! One more wound.":
    "Une étoile ! Une blessure de plus."
  "{victim} ducks! One wound less.":
    "{victim} se baisse ! Une blessure de moins."
  "The sling gives 1 wound, up to 3 cells away.":
    "La fronde fait 1 blessure, jusqu'à 3 cases."
  "The big kick gives 2 wounds, and pushes 2 cells.":
    "Le grand coup de patte fait 2 blessures, et pousse de 2 cases."
  "The roar gives 2 wounds to all in a cone, 2 cells long.":
    "Le rugissement fait 2 blessures à tous dans un cône de 2 cases."
  "The splash gives 1 wound to all in a line, 2 cells long.":
    "Le jet d'eau fait 1 blessure à tous sur une ligne de 2 cases."
  "The team's money.":
    "La monnaie de l'équipe."
  "Action points. A hero who is alone has one more.":
    "Points d'action. Un héros tout seul en a un de plus."
  "It gives back 4 HP.":
    "Il rend 4 PV."
  "Throw it to wound a whole group.":
    "Lance-la pour blesser tout un groupe."
  "A cloud on the die counts as a leaf.":
    "Un nuage sur le dé compte comme une feuille."
  "Everyone walks one step more.":
    "Tout le monde fait un pas de plus."
  "It is no use in a fight. But someone may need it.":
    "Elle ne sert à rien au combat. Mais quelqu'un pourrait en avoir besoin."
  "Its flash wounds and dazzles.":
    "Son éclair blesse et étourdit."
  "It strikes a whole line.":
    "Il frappe toute une ligne."
  "Roll the die for each attack. When you attack, a star adds a wound. When you are attacked, a leaf stops one.":
    "On lance le dé à chaque attaque. Quand tu attaques, une étoile ajoute une blessure. Quand on t'attaque, une feuille en enlève une."
  "Two steps less.":
    "Deux pas de moins."
