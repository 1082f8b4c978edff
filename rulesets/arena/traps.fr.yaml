bgk: 1

names:
  traps: "les pièges"
  say: "à lire"
  trap: "le piège"
  springing: "le déclenchement"
  traps are risky: "les monstres et les pièges"
  damage: "les dégâts"
  inflicts: "l'effet"
  stops: "arrête la marche"
  once: "une seule fois"

texts:
  "A trap springs on whoever walks or is pushed onto it.":
    "Un piège se déclenche sur quiconque y marche ou y est poussé."
  "{piece} sets off {snare}!":
    "{piece} déclenche {snare} !"
  "Monsters walk round traps, and a push ends on one.":
    "Les monstres contournent les pièges, et une poussée s'arrête sur un piège."
