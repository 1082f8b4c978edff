bgk: 1

names:
  The big brawl: "La grande bagarre"

texts:
  "The cages burst open, and the familiars are in a temper. You learn critical hits and armour.":
    "Les cages s'ouvrent d'un coup, et les familiers sont en colère. Tu apprends le coup critique et l'armure."
  "Knock out enough of your rivals' familiars, with your hero's punches and your own familiars' bites!":
    "Mets K.-O. assez de familiers adverses, avec les coups de poing de ton Krosmaster et les morsures de tes familiers !"
  "The rulebook gives no objective for this adventure.":
    "Le livret ne donne pas d'objectif pour cette aventure."
  "Shuffle the caged familiars, put them on the cage cells, and turn them over.":
    "Mélange les familiers en cage, pose-les sur les cases Cage, puis retourne-les."
  "The cages are shuffled, set out and opened. Knock out {knock_outs} rival familiars to finish.":
    "Les cages sont mélangées, posées, puis ouvertes. Familiers adverses à mettre K.-O. pour finir : {knock_outs}."
