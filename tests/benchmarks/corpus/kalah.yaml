bgk: 1
name: Kalah
text: Sow the seeds of one of your pits. The fuller store wins.
players:
  seats: [south, north]
maps:
  board:
    places:
      s1: {side: south, onward: s2, facing: n6}
      s2: {side: south, onward: s3, facing: n5}
      s3: {side: south, onward: s4, facing: n4}
      s4: {side: south, onward: s5, facing: n3}
      s5: {side: south, onward: s6, facing: n2}
      s6: {side: south, onward: south_store, facing: n1}
      south_store: {keeper: south, onward: n1}
      n1: {side: north, onward: n2, facing: s6}
      n2: {side: north, onward: n3, facing: s5}
      n3: {side: north, onward: n4, facing: s4}
      n4: {side: north, onward: n5, facing: s3}
      n5: {side: north, onward: n6, facing: s2}
      n6: {side: north, onward: north_store, facing: s1}
      north_store: {keeper: north, onward: s1}
pieces:
  seed: {count: 48}
define:
  pits(player): board where it.side == player
  store(player): first(board where it.keeper == player)
setup:
  - for: pit
    in: board where it.side != none
    do: [{repeat: 4, do: [{place: seed, to: pit}]}]
actions:
  sow:
    choose: {pit: pits(me) where not it.empty}
    do:
      - let: here = pit
      - for: sown
        in: pit.all(seed)
        do:
          - set: here = here.onward
          - {if: here == store(opponent), then: [set: here = here.onward]}
          - {move: sown, to: here}
      - if: here in pits(me) and count(here) == 1 and not here.facing.empty
        then:
          - {move: here.facing, to: store(me)}
          - {move: here, to: store(me)}
      - {if: here == store(me), then: [set: next_player = me]}
end:
  - when: any(players as p, all(pits(p), it.empty))
score: count(store(me)) + sum(pits(me), count(it))
