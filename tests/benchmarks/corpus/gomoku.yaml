bgk: 1
name: Gomoku
text: Five or more stones in a line win.
players:
  seats: [black, white]
grids:
  board: {columns: 15, rows: 15}
pieces:
  stone: {per: player, count: 113}
actions:
  put:
    choose: {cell: board where it.empty}
    do:
      - {place: me.stone, to: cell}
      - if: in_a_row(cell, me) >= 5
        then: [win: me]
end:
  - {when: board.full, tie: players}
