bgk: 1

names:
  grunt: "le grognement"
  more bats: "le renfort"
  even more bats: "le grand renfort"
  bat: {word: "la chauve-souris", plural: "chauves-souris"}
  grumpy boar: "le sanglier grognon"
  the meadow: "le pré"
  roost: "le perchoir"

texts:
  "\"Who is making all that noise?\" grunts the boar.":
    "« Qui fait tout ce bruit ? » grogne le sanglier."
  "More bats drop out of the old tree!":
    "D'autres chauves-souris tombent du vieil arbre !"
  "The last monster is chased out of the meadow.":
    "Le dernier monstre a quitté le pré."
  "After 8 rounds it is too dark to go on.":
    "Après 8 manches, il fait trop noir pour continuer."
  "Chase all the monsters away. Pick up acorns too; you will want them later.":
    "Chassez tous les monstres. Ramassez aussi des glands : ils serviront plus tard."
