# The old ford lies at m13, with its wood to the north, its marsh to the south and its brook from west to east.
ruleset: brookside
tests:
  - name: a tile goes only where its edges match, and like turnings are one move
    play:
      - draw stream
      - legal: [lay l13 1, lay n13 1]
      - {refuse: lay m14 0, because: edges do not match}

  - name: a wood that is closed scores 2 a tile, and its otter goes back
    play:
      - draw copse
      - lay m14 2
      - legal: [settle south, done]
      - settle south
      - expect: [red.points == 4, count(red.den) == 5]
      - told: Red scores 4 for the wood

  - name: berries add 2, and whoever closes a home gives the points to its otter
    play:
      - draw berry_walk
      - lay m14 0
      - settle north
      - draw copse
      - lay m15 2
      - expect: [red.points == 8, blue.points == 0]

  - name: no otter settles in a brook that has one
    play: [draw stream, lay n13 1, settle east, draw stream, lay l13 1, to_move: chance]

  - name: players with as many otters in a home both score it in full
    given:
      - {move: first(bag where it is spring), to: l13, turned: 1}
      - {move: first(red.den), to: l13, side: east}
      - {move: first(blue.den), to: m13, side: west}
    play: [draw spring, lay n13 3, expect: "players.points == [3, 3]"]

  - name: a home that is not complete gives half at the end
    given:
      - remove: bag - first(bag where it is fen)
    play:
      - chance: any
      - lay m12 0
      - settle north
      - result: {winners: red, scores: {red: 3, blue: 0}}

  - name: a tile that fits nowhere is set aside
    given:
      - {move: first(bag where it is copse), to: m14, turned: 2}
      - {move: first(bag where it is reed_bed), to: m12}
      - {move: first(bag where it is spring), to: n13, turned: 3}
      - {move: first(bag where it is spring), to: l13, turned: 1}
    play: [draw meander, told: fits nowhere]
