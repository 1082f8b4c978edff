bgk: 1
name: L'antre du Bouftou Royal
text: Ensemble, trouvez la clé, ouvrez la porte et battez le Bouftou Royal.
language: fr
extends: [krosmaster/rules, krosmaster/skills/punch, arena/monsters, arena/doors, arena/traps, arena/powers]
players: {teams: {équipe: players}}

monsters:
  bouftou: {name: le Bouftou Royal, hp: 4 * player_count, moves: 2, damage: 2, look: {icon: 🐏, letter: B}}
items:
  clé: {name: la clé dorée, look: {icon: 🗝️, letter: k}}
  amulette: {name: l'amulette, look: {icon: 📿, letter: a}}
doors:
  porte: {name: la porte, key: clé}
traps:
  piège: {name: le piège, damage: 1}
powers:
  souffle: {name: le souffle du vent, cost: 3, pushes: 2}
  séisme: {name: le séisme, cost: 6, area: ring, range: 2, damage: 1, hits: everyone}

legend:
  P: {place: piège}
  C: {place: clé}
  O: {place: porte}
  B: {place: bouftou}
  A: {place: amulette}
grids:
  arena:
    map: |
      A . . B . . .
      . . . . . P .
      T T T O T T T
      . . . . . . C
      . P . b . P .
      . . . . . . .
      S . S . S . S

end:
  - {when: beaten(bouftou), win: équipe, text: Le Bouftou est vaincu !}
  - {when: round > 12, lose: équipe, text: La nuit tombe.}
