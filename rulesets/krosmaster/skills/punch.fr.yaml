bgk: 1

names:
  target: "la cible"

moves:
  punch: "taper"

texts:
  "Hit a rival or a cage next to you, once a turn.":
    "Donne un coup de poing à un adversaire ou à une cage sur une case voisine, une fois par tour."
  "The reach and the limit are Krosmaster Arena's.":
    "La portée et la limite viennent de Krosmaster Arena."
  "You love your own familiars too much for that.":
    "Pas question de faire mal à tes propres familiers !"
  "Pow! {unit} punches {target}.":
    "Paf ! {unit} donne un coup de poing à {target}."
