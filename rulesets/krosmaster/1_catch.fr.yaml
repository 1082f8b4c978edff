bgk: 1

names:
  Catch me if you can: "Attrape-moi si tu peux"

texts:
  "The familiars have come ashore, and they want to play tag. You learn to walk.":
    "Les familiers ont débarqué, et ils veulent jouer à chat. Tu apprends à te déplacer."
