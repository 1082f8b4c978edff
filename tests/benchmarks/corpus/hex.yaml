bgk: 1
name: Hex
text: Join your two sides of the board with a chain of stones.
players:
  seats: [black, white]
grids:
  board:
    shape: hex
    map: |
      . . . . . . . . . . .
       . . . . . . . . . . .
        . . . . . . . . . . .
         . . . . . . . . . . .
          . . . . . . . . . . .
           . . . . . . . . . . .
            . . . . . . . . . . .
             . . . . . . . . . . .
              . . . . . . . . . . .
               . . . . . . . . . . .
                . . . . . . . . . . .
pieces:
  stone: {per: player, count: 61}
define:
  depth(cell): cell.y if me == black else cell.x
actions:
  put:
    choose: {cell: board where it.empty}
    do:
      - {place: me.stone, to: cell}
      - let: chain = connected(cell, me)
      - if: any(chain, depth(it) == 1) and any(chain, depth(it) == 11)
        then: [win: me]
