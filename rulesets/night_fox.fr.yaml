bgk: 1

names:
  Night Fox: "Le Renard de minuit"
  Thief: "le Voleur"
  Farmer: "le Fermier"
  hours: "les heures"
  target: "l'objectif"
  farm: "la ferme"
  wood: "le bois"
  coop: "le poulailler"
  the stolen hens: "les poules volées"
  fox: "le renard"
  dog: "le chien"
  hen: "la poule"
  runner: "le coureur"
  start: "le départ"

moves:
  slip: "se glisser"
  raid: "chiper"
  flee: "fuir"
  search: "chercher"
  hide: "se cacher"

texts:
  "The thief chooses, in secret, where in the wood the fox starts.":
    "Le voleur choisit en secret la case du bois où le renard commence."
  "The thief is a fox, who slips unseen between the coops. The farmer's two dogs bark when they stop next to it.":
    "Le voleur est un renard, qui se glisse sans être vu entre les poulaillers. Les deux chiens du fermier aboient quand ils s'arrêtent à côté de lui."
  "The rounds until dawn.":
    "Le nombre de manches avant l'aube."
  "The hens that the fox must take.":
    "Le nombre de poules que le renard doit prendre."
  "The fox starts here.":
    "Le renard part d'ici."
  "The hens that the fox has taken.":
    "Les poules que le renard a prises."
  "The fox moves one cell in secret, or lies still.":
    "Le renard avance d'une case en secret, ou reste tapi."
  "A dog is there.":
    "Il y a un chien."
  "The fox moves to {to}.":
    "Le renard avance vers {to}."
  "The fox takes the hen in its cell. The noise gives it away, and it then flees up to two cells in secret.":
    "Le renard prend la poule de sa case. Le bruit le trahit, puis il fuit en secret, de deux cases au plus."
  "The fox raids the coop at {fox.at}!":
    "Le renard pille le poulailler en {fox.at} !"
  "The fox wins once it has taken enough hens.":
    "Le renard gagne dès qu'il a pris assez de poules."
  "The fox flees to {to}.":
    "Le renard fuit vers {to}."
  "A dog runs up to two cells. It catches a fox in its cell, and barks at one in the next.":
    "Un chien court de deux cases au plus. Il attrape le renard s'il est sur sa case, et aboie s'il est sur une case voisine."
  "The dog from {runner.at} searches {to}.":
    "Le chien parti de {runner.at} flaire en {to}."
  "The farmer wins if a dog catches the fox.":
    "Le fermier gagne si un chien attrape le renard."
  "The dog barks! The fox is next to {to}.":
    "Le chien aboie ! Le renard est à côté de {to}."
  "The dog finds no scent.":
    "Le chien ne sent rien."
  "Where in the wood does the fox start?":
    "Où le renard se cache-t-il dans le bois ?"
  "The fox hides in the wood, at {start}.":
    "Le renard choisit sa cachette dans le bois : {start}."
  "The farmer wins at dawn.":
    "Le fermier gagne à l'aube."
