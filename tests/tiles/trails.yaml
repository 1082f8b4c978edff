bgk: 1
name: Trails
text: Lay a tile in front of your snail, and follow the trail. Stay on the board.
players: {count: 2..3}
symbols:
  marks: {trail: {look: {width: 7, colour: teal}}}
grids:
  garden: {columns: 4, rows: 4}
zones:
  pile: {seen_by: nobody, holds: tile}
  hand: {per: player, seen_by: owner, holds: tile}
pieces:
  tile:
    edges_of: marks
    starts_in: pile
    kinds:
      straight: {count: 6, edges: &trails [trail, trail, trail, trail, trail, trail, trail, trail], joins: [1, 2, 3, 4, 2, 1, 4, 3]}
      loops: {count: 6, edges: *trails, joins: [1, 2, 2, 3, 3, 4, 4, 1]}
      knot: {count: 6, edges: *trails, joins: [1, 2, 3, 1, 4, 3, 2, 4]}
      hook: {count: 6, edges: *trails, joins: [1, 1, 2, 3, 4, 2, 3, 4]}
  snail: {per: player}
actions:
  lay:
    choose: {held: me.hand, turned: held.turnings}
    do:
      - {move: held, to: me.snail.at, turned: turned}
      - for: mover
        in: snail
        do:
          - while: mover.at != none and mover.at.has(tile)
            do:
              - let: way = first(mover.at.joined(mover.side))
              - if: mover.at.toward(way) == none
                then: [remove: mover, eliminate: mover.owner]
                else: [{move: mover, to: mover.at.toward(way), side: opposite(way)}]
      - {draw: 1, from: pile, to: me.hand, if_none: []}
setup:
  - shuffle: pile
  - for: me
    in: players
    do:
      - {draw: 2, from: pile, to: me.hand}
      - {choose: {at: garden where it.y == 1 and it.empty, side: [south_1, south_2]}, verb: start}
      - {place: me.snail, to: at, side: side}
end:
  - {when: "count(players, not it.out) == 1", win: players where not it.out}
