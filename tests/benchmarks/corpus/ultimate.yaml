bgk: 1
name: Ultimate tic-tac-toe
text: Win three small boards in a line. Your cell sends your rival to the matching board.
players: {seats: [cross, nought]}
grids:
  board: {columns: 9, rows: 9}
  big: {columns: 3, rows: 3}
pieces:
  mark: {per: player, count: 50}
  block: {count: 9}
variables:
  sent: {one_of: big}
define:
  home(cell): first(big where it.x == (cell.x + 2) / 3 and it.y == (cell.y + 2) / 3)
  cells(small): board where home(it) == small
  target(cell): first(big where it.x == (cell.x - 1) % 3 + 1 and it.y == (cell.y - 1) % 3 + 1)
  line(cell, a, b): count([cell] + cell.ray(a) + cell.ray(b), home(it) == home(cell) and it.has(me)) == 3
  wins(cell): line(cell, north, south) or line(cell, east, west) or line(cell, north_east, south_west) or line(cell, north_west, south_east)
actions:
  mark:
    choose: {cell: board}
    require:
      - cell.empty
      - home(cell).empty
      - sent == none or not sent.empty or home(cell) == sent
    do:
      - {place: me.mark, to: cell}
      - set: sent = target(cell)
      - if: wins(cell)
        then:
          - {place: me.mark, to: home(cell)}
          - {if: "in_a_row(home(cell), me) >= 3", then: [win: me]}
        else:
          - {if: cells(home(cell)).full, then: [{place: block, to: home(cell)}]}
end:
  - {when: big.full, tie: players}
