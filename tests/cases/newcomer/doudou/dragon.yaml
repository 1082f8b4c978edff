bgk: 1
name: L'antre du dragon
language: fr
extends: [arena/heroes, arena/monsters, arena/traps, arena/items]
monsters:
  dragon: {name: le dragon, count: 1, hp: 8, damage: 2}
  chauve_souris: {name: la chauve-souris, hp: 1, moves: 4}
traps:
  lave: {name: la lave, damage: 2}
modifiers:
  épée_magique: {when: "carries(attacker.owner, épée)", set: strength += 2}
legend:
  D: {place: dragon}
  v: {place: chauve_souris}
  l: {place: lave}
grids:
  arena:
    shape: hex
    map: |2
        . D .
       . . . v
      . l . l .
       . . . .
        S . .
end:
  - {when: beaten(dragon), win: heroes, text: Le dragon s'enfuit !}
