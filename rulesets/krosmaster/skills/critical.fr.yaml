bgk: 1

names:
  strike: "une attaque"

texts:
  "In every attack both sides roll. The attacker's critical adds a wound, and the victim's armour stops one.":
    "À chaque attaque, les deux camps lancent le dé. Un coup critique de l'attaquant ajoute une blessure, et une armure de la cible en enlève une."
  "The rule is Krosmaster Arena's.":
    "Cette règle vient de Krosmaster Arena."
  "A critical hit!":
    "Coup critique !"
  "Clang! Armour stops a wound.":
    "Bong ! L'armure arrête une blessure."
