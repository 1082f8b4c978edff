bgk: 1
name: Squares
extends: [arena/heroes, practice]
players: {default: 2}
grids:
  arena:
    map: |
      . . . . . . .
      . . . . . . .
      . . . . . # .
      . . . . . # .
      . . . . . # .
      . . . . . . .
      S . . . . . S
