bgk: 1
name: Othello
text: >-
  Trap lines of your opponent's discs between two of yours, and turn them over. When neither can play, most
  discs wins.
look: {icon: ⚫, colour: seagreen}

players:
  seats: [black, white]

grids:
  board:
    map: |
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . b w . . .
      . . . w b . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
    legend:
      b: {place: black.disc}
      w: {place: white.disc}

pieces:
  disc: {per: player, count: 64, can_change_owner: true}

define:
  line(cell, way): cell.slides(way, opponent)
  trapped(cell): each(directions as way where line(cell, way).has(me), line(cell, way).all(opponent))

actions:
  put:
    text: Put a disc on an empty cell, so that a line of your opponent's lies between it and another of yours. Turn over every such line.
    choose: {cell: board where it.empty}
    require:
      - {that: any(trapped(cell)), else: That traps nothing.}
    say: "{me} puts a disc on {cell}."
    do:
      - {place: me.disc, to: cell, quietly: true}
      - {change: trapped(cell), owner: me}
  pass:
    when: {that: not me.can_play(put), else: You may pass only if you cannot put a disc.}

end:
  - when: not any(players, it.can_play(put))
    text: When neither can put a disc, most discs wins.
score: count(me.disc)
