ruleset: standing_stones
tests:
  - name: two fighters act in the order chosen, and entering takes a move
    play:
      - command red.rider
      - refuse: command red.rider
      - command red.spear
      - refuse: enter d1
      - enter d7
      - walk d6
      - walk d5
      - {refuse: walk d4, because: costs 1}
      - done
      - enter c7
      - {refuse: enter e7, because: on the moor already}
      - done
      - to_move: blue

  - name: a hex has six neighbours, but a bog is closed
    given:
      - {move: first(red.all(rider)), to: e4}
    play:
      - command e4
      - command red.spear
      - legal: [walk d4, walk f4, walk e5, walk e3, walk f3, done]
      - {refuse: walk f5, because: bog}

  - name: an archer reaches two hexes, once a turn, and wounds on a 3
    given:
      - {move: first(red.all(archer)), to: d4}
      - {move: first(blue.all(spear)), to: f4}
      - {move: first(blue.all(rider)), to: g4}
    play:
      - command d4
      - command red.spear
      - {refuse: attack g4, because: out of reach}
      - attack f4
      - roll 3
      - expect: first(f4).health == 2
      - {refuse: attack f4, because: limit}

  - name: a wood takes 2 more, and a friend beside the victim 1 less
    given:
      - {move: first(red.all(archer)), to: d4}
      - {move: first(red.all(rider)), to: f3}
      - {move: first(blue.all(rider)), to: f3.toward(west)}
      - {move: first(blue.all(archer)), to: c5}
    play:
      - command d4
      - command f3
      - attack c5
      - told: needs a 5
      - roll 4
      - expect: first(c5).health == 2
      - done
      - attack e3
      - told: needs a 2
      - roll 2
      - expect: first(e3).health == 1

  - name: a spear strikes back at a miss, and a fallen fighter is worth 1 glory
    given:
      - {move: first(red.all(rider)), to: c4}
      - {move: first(blue.all(spear)), to: b4}
      - set: first(c4).health = 1
    play:
      - command c4
      - command red.spear
      - attack b4
      - roll 2
      - expect: [c4.empty, first(red.reserve).health == 2, blue.glory == 1]
      - legal: [done]

  - name: a stone scores only if it is still held when the turn begins
    given:
      - {move: first(blue.all(spear)), to: a4}
      - {move: first(red.all(rider)), to: c4}
    play:
      - command c4
      - command red.spear
      - walk d4
      - done
      - done
      - expect: [red.glory == 0, blue.glory == 1]

  - name: allies cannot attack each other, and win together
    players: 4
    given:
      - {move: first(red.all(spear)), to: c4}
      - {move: first(orange.all(spear)), to: b4}
      - {move: first(blue.all(rider)), to: d4}
      - set: [first(d4).health = 1, red.glory = 4, orange.glory = 5]
    play:
      - command c4
      - command red.rider
      - refuse: attack b4
      - {refuse: walk b4, because: is taken}
      - attack d4
      - roll 6
      - result: {winners: [red, orange]}

  - name: a clan that the stones bring to the target wins at once
    given:
      - {move: first(blue.all(spear)), to: d4}
      - set: blue.glory = 9
    play:
      - command red.rider
      - command red.spear
      - done
      - done
      - result: {winners: [blue]}
