bgk: 1

names:
  The treasure hunt: "La chasse au trésor"

texts:
  "Gold glitters all over the jungle. You learn to pick up kamas.":
    "De l'or brille partout dans la jungle. Tu apprends à ramasser des kamas."
