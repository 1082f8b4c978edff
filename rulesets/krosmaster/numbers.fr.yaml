bgk: 1

names:
  hero mp: "les PM du Krosmaster"
  hero ap: "les PA du Krosmaster"
  hero hp: "les PV du Krosmaster"
  familiar mp: "les PM du familier"
  familiar ap: "les PA du familier"
  familiar hp: "les PV du familier"
  punch ap: "les PA du coup de poing"
  punch damage: "les blessures du coup de poing"
  bite ap: "les PA de la morsure"
  bite damage: "les blessures de la morsure"
  fireball ap: "les PA de la boule de feu"
  fireball damage: "les blessures de la boule de feu"
  fireball nearest: "la portée minimale de la boule de feu"
  fireball farthest: "la portée maximale de la boule de feu"
  cage hp: "les PV de la cage"
  caged familiars: "les familiers en cage"
  knock outs: "les familiers à mettre K.-O."
  familiar price: "le prix d'un familier"
  buy ap: "les PA de l'achat"
  round limit: "la limite de manches"

texts:
  "A hero's movement points.":
    "Les Points de Mouvement d'un Krosmaster."
  "From reviews of the game. The four heroes have the same numbers.":
    "D'après des articles sur le jeu. Les quatre Krosmasters ont les mêmes nombres."
  "A hero's action points.":
    "Les Points d'Action d'un Krosmaster."
  "Our number.":
    "C'est nous qui avons choisi ce nombre."
  "A hero's hit points.":
    "Les Points de Vie d'un Krosmaster."
  "A familiar's movement points.":
    "Les Points de Mouvement d'un familier."
  "From reviews of the game. The four familiars have the same numbers.":
    "D'après des articles sur le jeu. Les quatre familiers ont les mêmes nombres."
  "A familiar's action points.":
    "Les Points d'Action d'un familier."
  "A familiar's hit points.":
    "Les Points de Vie d'un familier."
  "What a punch costs.":
    "Ce que coûte un coup de poing."
  "The wounds that a punch gives a hero or a familiar.":
    "Les blessures qu'un coup de poing fait à un Krosmaster ou à un familier."
  "From Krosmaster Arena.":
    "D'après Krosmaster Arena."
  "What a bite costs.":
    "Ce que coûte une morsure."
  "The wounds that a bite gives.":
    "Les blessures que fait une morsure."
  "What a fireball costs.":
    "Ce que coûte une boule de feu."
  "The wounds that a fireball gives.":
    "Les blessures que fait une boule de feu."
  "The shortest throw of a fireball, in steps.":
    "Le plus court lancer d'une boule de feu, en cases."
  "The longest throw of a fireball, in steps.":
    "Le plus long lancer d'une boule de feu, en cases."
  "The punches that break a cage.":
    "Le nombre de coups de poing qui cassent une cage."
  "Each player's familiars in adventures 4 and 5.":
    "Les familiers de chaque joueur dans les aventures 4 et 5."
  "The box has four familiars of each colour, and one of them has no cage on its back.":
    "La boîte contient quatre familiers de chaque couleur, et l'un d'eux n'a pas de cage au dos."
  "The rival familiars to knock out in adventure 5.":
    "Les familiers adverses à mettre K.-O. dans l'aventure 5."
  "The kamas that the demons ask for a familiar.":
    "Les kamas que les démons demandent pour un familier."
  "The action points that buying a familiar costs.":
    "Les Points d'Action que coûte l'achat d'un familier."
  "An adventure stops after so many rounds.":
    "Une aventure s'arrête après ce nombre de manches."
  "The rulebook has no limit.":
    "Le livret ne donne pas de limite."
