bgk: 1

names:
  target: "la cible"

moves:
  fireball: "brûler"

texts:
  "Throw fire at a rival whom you can see, neither too near nor too far.":
    "Lance une boule de feu sur un adversaire que tu vois, ni trop près ni trop loin."
  "Reviews tell of a ranged spell. A line that only touches a cell's corner does not cross it.":
    "Des articles parlent d'un sort à distance. Une ligne qui touche seulement le coin d'une case ne la traverse pas."
  "A fireball flies {fireball_nearest} to {fireball_farthest} steps.":
    "Une boule de feu vole de {fireball_nearest} à {fireball_farthest} cases."
  "A totem, a hero or a familiar blocks the view.":
    "Un totem, un Krosmaster ou un familier bloque la ligne de vue."
  "Whoosh! {unit} throws a fireball at {target}.":
    "Fiouuu ! {unit} lance une boule de feu sur {target}."
