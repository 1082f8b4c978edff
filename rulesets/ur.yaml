bgk: 1
name: The Royal Game of Ur
text: >-
  Race seven stones home along the arrows: in at d1 (Black at d3), down the shared middle row, and off after g1
  (g3). Land on a rival to send it back, and on a rosette to roll again.
look: {icon: 🏺, colour: teal}
assumed: The ancient rules are lost. These are the simple ones that Irving Finkel proposed.

players:
  seats: [white, black]

options:
  stones: {default: 7, range: 1..7, text: How many stones each player must bring home.}

dice:
  pyramid: {faces: [0, 1], text: "A four-cornered die with two corners marked, which count 1."}

grids:
  board:
    look: {colour: tan}
    map: |
      R . . . _ _ R .
      . . . R . . . .
      R . . . _ _ R .
    legend:
      R: {name: rosette, tags: [rosette], text: Roll again. A stone here is safe., look: {icon: 🌸, letter: "*"}}
      _: {hole: true}

zones:
  start: {per: player, text: Stones that have yet to enter the board.}
  home: {per: player, text: Stones that have finished.}

tracks:
  course:
    overshoot: stay
    routes:
      - for: white
        via: [me.start, d1, c1, b1, a1, a2, b2, c2, d2, e2, f2, g2, h2, h1, g1, me.home]
      - for: black
        via: [me.start, d3, c3, b3, a3, a2, b2, c2, d2, e2, f2, g2, h2, h3, g3, me.home]

pieces:
  stone: {per: player, count: stones, starts_in: me.start}

variables:
  corners: {name: dice, list_of: pyramid, at_most: 4, look: {icon: 🔺}}

define:
  throw: sum(corners)
  landing(runner): runner.ahead(throw)

actions:
  move:
    text: Move one stone by the whole throw. You must if you can.
    choose: {runner: me.stone where it.at != me.home}
    require:
      - that: landing(runner) != none
        else: A stone needs the exact throw to leave the board.
      - that: landing(runner) == me.home or not landing(runner).has(me)
        else: One of your own stones is on {landing(runner)}.
      - that: not (landing(runner) is rosette and landing(runner).has(opponent))
        else: A stone on a rosette is safe.
    say: "{me} moves from {runner.at} to {landing(runner)}."
    do:
      - let: goal = landing(runner)
      - if: goal.has(opponent)
        then:
          - move: goal.all(opponent)
            to: opponent.start
            say: "{opponent}'s stone is sent back to the start."
      - {advance: runner, spaces: throw, quietly: true}
      - if: goal is rosette
        then:
          - extra_turn: me
            say: The rosette gives {me} another turn.

turn:
  - text: Throw the four dice, and count the dots.
    roll: pyramid
    count: 4
    into: corners
    say: "{me} throws {throw}."
  - text: Move one stone that far, if you can. It needs the exact throw to go home.
    if: throw > 0
    then:
      - offer: move
        prompt: Which stone moves {throw}?
        if_none:
          - say: No stone can move.

end:
  - {when: count(me.home) == stones, win: me, text: The first to bring every stone home wins.}

standing: sum(me.stone, it.progress) - sum(opponent.stone, it.progress) + 3 * count(me.stone where it.at is rosette)
