bgk: 1

names:
  beside: "la case voisine"
  capture: "la capture"

moves:
  place: "poser"

texts:
  "Catch a rival's familiar by walking your hero onto it, and keep your own from being caught!":
    "Capture le familier d'un autre joueur en allant sur sa case avec ton Krosmaster, et ne laisse personne attraper le tien !"
  "Each player puts his familiar next to his hero.":
    "Chaque joueur pose son familier sur une case voisine de son Krosmaster."
  "Where does your familiar start?":
    "Où commence ton familier ?"
  "{pet} hops in at {beside}.":
    "{pet} arrive d'un bond en {beside}."
  "A hero who steps onto a rival's familiar puts it in his chest.":
    "Un Krosmaster qui va sur la case d'un familier adverse le met dans son coffre."
  "A capture is a step like any other, so it can be locked.":
    "Une capture est un déplacement comme un autre : on peut donc être taclé."
  "Got you! {unit} catches {it}.":
    "Je te tiens ! {unit} capture {it}."
