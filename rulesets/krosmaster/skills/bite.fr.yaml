bgk: 1

names:
  target: "la cible"

moves:
  bite: "mordre"

texts:
  "Bite a rival next to you.":
    "Mords un adversaire sur une case voisine."
  "The rulebook says that familiars attack, but not how.":
    "Le livret dit que les familiers attaquent, mais pas comment."
  "A familiar never bites its own side.":
    "Un familier ne mord jamais ses amis."
  "Chomp! {unit} bites {target}.":
    "Croc ! {unit} mord {target}."
