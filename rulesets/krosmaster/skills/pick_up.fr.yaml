bgk: 1

moves:
  pick up: "ramasser"

texts:
  "Put the kama on your cell in your chest.":
    "Mets dans ton coffre le kama qui est sur ta case."
  "There is no kama here.":
    "Il n'y a pas de kama ici."
  "{unit} picks up a kama, which makes {kamas_of(me) + 1}.":
    "{unit} ramasse un kama, et en a maintenant {kamas_of(me) + 1}."
