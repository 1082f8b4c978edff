bgk: 1

moves:
  buy a familiar: "acheter un familier"

texts:
  "On a demon cell, pay kamas for a familiar. It appears next to you.":
    "Sur une case Démon, paie des kamas pour avoir un familier. Il apparaît sur une case voisine."
  "A new familiar plays in the turn in which it is bought. One that is knocked out can be bought again.":
    "Un nouveau familier joue dès le tour où on l'achète. Un familier mis K.-O. peut être racheté."
  "Familiars are sold only on a demon cell.":
    "On n'achète des familiers que sur une case Démon."
  "The demons want {familiar_price} kamas, and you have {kamas_of(me)}.":
    "Il te faut plus de kamas : les démons en veulent {familiar_price}, et tu en as {kamas_of(me)}."
  "You have all your familiars already.":
    "Tu as déjà tous tes familiers."
  "{unit} pays the demons {familiar_price} kamas.":
    "{unit} prend ses kamas, et en donne {familiar_price} aux démons."
  "Poof! {pet} appears at {cell}.":
    "Pouf ! {pet} apparaît en {cell}."
