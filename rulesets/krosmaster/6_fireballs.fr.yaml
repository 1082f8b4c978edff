bgk: 1

names:
  Gold and fireballs: "De l'or et des boules de feu"

texts:
  "Back to the jungle for more gold, and this time it gets hot. You learn to throw fireballs.":
    "On retourne chercher de l'or dans la jungle, et cette fois ça chauffe. Tu apprends à lancer des boules de feu."
