bgk: 1
name: Clobber
text: Take a neighbouring enemy stone with one of yours. Whoever cannot, loses.
players:
  seats: [white, black]
grids:
  board:
    map: |
      w b w b w b
      b w b w b w
      w b w b w b
      b w b w b w
      w b w b w b
    legend:
      w: {place: white.stone}
      b: {place: black.stone}
pieces:
  stone: {per: player, count: 15}
actions:
  clobber:
    choose: {mover: me.stone, to: mover.at.neighbours where it.has(opponent)}
    do:
      - remove: to
      - {move: mover, to: to}
turn:
  - offer: clobber
    if_none: [lose: me]
