bgk: 1

texts:
  "Whether both are on one grid, and no cell between the two has the blocker, which is a tag or a sort of piece. A line along the sides of hexes needs a blocker on each hand.":
    "Vrai si les deux sont sur la même grille et qu'aucune case entre eux ne contient ce qui bloque la vue. Une ligne qui longe des hexagones doit être bloquée des deux côtés."
