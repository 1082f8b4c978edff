bgk: 1
name: Hexes
extends: [arena/heroes, practice]
players: {default: 2}
grids:
  arena:
    shape: hex
    map: |
      . . . . . . .
       . . . . . . .
      . . . . . # .
       . . . . . # .
      . . . . . # .
       . . . . . . .
      S . . . . . S
