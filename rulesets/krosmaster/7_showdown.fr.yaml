bgk: 1

names:
  The showdown: "Le grand duel"

texts:
  "In the demons' temple, gold buys friends. You learn to buy familiars.":
    "Dans le temple des démons, l'or permet de se faire des amis. Tu apprends à acheter des familiers."
  "Knock out a rival hero! Kamas buy familiars to help you, on the demon cells.":
    "Mets K.-O. un Krosmaster adverse ! Sur les cases Démon, tes kamas achètent des familiers qui viennent t'aider."
  "The rulebook gives no objective for this adventure. A hero who is knocked out does not return.":
    "Le livret ne donne pas d'objectif pour cette aventure. Un Krosmaster mis K.-O. ne revient pas."
