bgk: 1

names:
  The great rescue: "Le grand sauvetage"
  cage: "la cage"
  captives: "les prisonniers"
  inside: "un intérieur"
  box: "la cage"

moves:
  free: "ouvrir"

texts:
  "The Kannibouls have shut every familiar in a cage. You learn to punch.":
    "Les Kannibouls ont enfermé tous les familiers dans des cages. Tu apprends le coup de poing."
  "Punch cages to peek inside. Find one of your own familiars, break its cage and set it free!":
    "Tape sur les cages pour voir dedans. Trouve un de tes familiers, casse sa cage et libère-le !"
  "The cages are shuffled and set out. Who is in which?":
    "Les cages sont mélangées et posées sur le terrain. Qui est dans laquelle ?"
  "Shuffle the caged familiars, and put them face down on the cage cells.":
    "Mélange les familiers en cage, et pose-les face cachée sur les cases Cage."
  "Only the players' own colours are caged, so with fewer than four some cage cells stay empty.":
    "Seuls les familiers des joueurs sont en cage. À moins de quatre joueurs, des cases Cage restent donc vides."
  "Through the bars you see {first(target.inside)}.":
    "À travers les barreaux, tu vois {first(target.inside)}."
  "Crack! The cage is broken.":
    "Crac ! La cage est cassée."
  "Only the puncher sees inside, and he remembers.":
    "Seul celui qui tape voit dans la cage, et il s'en souvient."
  "Let your own familiar out of a broken cage next to you.":
    "Fais sortir ton familier d'une cage cassée, sur une case voisine."
  "Freeing costs nothing, but you must have looked inside.":
    "Libérer un familier ne coûte rien, mais il faut avoir regardé dans la cage."
  "Punch it first to see who is inside.":
    "Tape d'abord dessus pour voir qui est dedans."
  "That familiar is not yours.":
    "Ce familier n'est pas à toi."
  "The cage is not broken yet.":
    "La cage n'est pas encore cassée."
  "{unit} pulls the cage open.":
    "{unit} ouvre la cage."
  "Hooray! {first(me.chest)} is free.":
    "Hourra ! {first(me.chest)} est libre."
