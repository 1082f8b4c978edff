bgk: 1

names:
  lock and dodge: "tacle et esquive"

texts:
  "When you step away from an enemy next to you, he rolls to lock you and you roll to dodge. A lock without a dodge keeps you where you are, and takes all your points.":
    "Quand tu t'éloignes d'un adversaire voisin, il lance le dé pour te tacler, et toi pour esquiver. Un tacle sans esquive te bloque sur place, et tu perds tous tes points."
  "The rule is Krosmaster Arena's. Dodge is rolled against each enemy, and only when he rolls a lock.":
    "Cette règle vient de Krosmaster Arena. On tente une esquive contre chaque adversaire, seulement s'il obtient un tacle."
  "Locked! {it} grabs {unit} and will not let go.":
    "Tacle ! {it} attrape {unit} et ne lâche pas prise."
  "{it} makes a grab, but {unit} dodges!":
    "{it} tente un tacle, mais {unit} esquive !"
  "{it} makes a grab at {unit}, and misses.":
    "{it} essaie de tacler {unit}, et rate son coup."
