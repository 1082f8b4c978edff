bgk: 1
name: Checkers
text: Jump your rival's men. Whoever cannot move loses.
players:
  seats: [white, black]
grids:
  board:
    map: |
      . b . b . b . b
      b . b . b . b .
      . b . b . b . b
      . . . . . . . .
      . . . . . . . .
      w . w . w . w .
      . w . w . w . w
      w . w . w . w .
    legend:
      w: {place: white.man}
      b: {place: black.man}
pieces:
  man:
    per: player
    count: 12
    variables: {crowned: false}
variables:
  jumper: {one_of: man}
  quiet: 0
define:
  ways(p): "[forward_left, forward_right, back_left, back_right] if p.crowned else [forward_left, forward_right]"
  landing(p, way): p.at.ray(way)[2]
  can_jump(p, way): landing(p, way) != none and landing(p, way).empty and p.at.toward(way).has(opponent)
  jumps(p): ways(p) where can_jump(p, it)
procedures:
  crown(p):
    - if: p.at.toward(forward) == none
      then: [set: p.crowned = true]
actions:
  step:
    when: {that: "not any(me.man, any(jumps(it)))", else: You must jump.}
    choose: {mover: me.man, to: mover.at.toward(ways(mover)) where it.empty}
    do:
      - {move: mover, to: to}
      - crown: mover
      - set: quiet += 1
  jump:
    choose: {mover: me.man where jumper == none or it == jumper, way: jumps(mover)}
    do:
      - remove: mover.at.toward(way)
      - {move: mover, to: "landing(mover, way)"}
      - set: [quiet = 0, jumper = mover if any(jumps(mover)) else none]
      - crown: mover
      - if: jumper != none
        then: [set: next_player = me]
turn:
  - offer: actions
    if_none: [lose: me]
end:
  - {when: quiet >= 40, tie: players}
