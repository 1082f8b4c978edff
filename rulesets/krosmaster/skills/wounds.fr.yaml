bgk: 1

names:
  HP: "les PV"
  knock out: "la mise K.-O."

texts:
  "Hit points.":
    "Points de Vie."
  "If your hero was knocked out, he comes back on a free start cell with all his hit points.":
    "Si ton Krosmaster a été mis K.-O., il revient sur une case départ libre avec tous ses Points de Vie."
  "Where does your hero come back?":
    "Où revient ton Krosmaster ?"
  "{me.hero} is back, as good as new, at {cell}.":
    "{me.hero} revient en pleine forme, en {cell}."
  "The rulebook does not say what becomes of him.":
    "Le livret ne dit pas ce qu'il devient."
  "{victim} has not a scratch.":
    "{victim} n'a pas une égratignure."
  "Ouch! {victim} loses {damage} HP, and has {victim.hp} left.":
    "Aïe ! {victim} perd {damage} PV, et il lui en reste {victim.hp}."
  "Whoever has no hit points left is knocked out, and leaves the board.":
    "Un personnage qui n'a plus de Points de Vie est K.-O., et quitte le terrain."
  "{victim} sees stars, and is knocked out!":
    "{victim} voit des étoiles, et tombe K.-O. !"
  "A kama rolls out of {victim.owner}'s chest.":
    "Un kama tombe du coffre de {victim.owner}."
  "A hero who is knocked out drops a kama, if he has one and his cell has none.":
    "Un Krosmaster mis K.-O. laisse tomber un kama, s'il en a un et qu'il n'y en a pas sur sa case."
  "Whether knocking it out puts it in your chest, never to return. An adventure may change this.":
    "Vrai si, une fois K.-O., il va dans ton coffre pour toujours. Une aventure peut changer cela."
