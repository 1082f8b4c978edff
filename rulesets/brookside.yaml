bgk: 1
name: Brookside
text: >-
  Lay tiles to spread brooks, woods and marshes, and settle your five otters in them. A home scores once it is
  complete, with no edge left open.
look: {icon: 🦦, colour: seagreen}

players:
  count: 2..4
  variables: {points: 0}

symbols:
  terrain:
    meadow: {text: Nobody settles here., look: {colour: "#cfe3a0", letter: "."}}
    brook: {worth: 1, look: {colour: "#3f97d6", width: 15}}
    wood: {worth: 2, look: {colour: "#62a65c", letter: "^", icon: 🌲}}
    marsh: {worth: 3, look: {colour: "#b58a56", letter: "~", icon: 🌾}}

grids:
  land: {grows_with: tile, look: {colour: "#e9dfc6"}}

zones:
  bag: {seen_by: nobody, holds: tile}
  hand: {per: player, holds: tile}
  den: {per: player, holds: otter}

pieces:
  tile:
    edges_of: terrain
    starts_in: bag
    kinds: brookside.csv
  otter: {per: player, count: 5, starts_in: me.den, look: {icon: 🦦}}

define:
  homes(cell): cell.features where cell.edge(it) != meadow
  value(cell, side): sum(feature(cell, side), cell.edge(side).worth + 2 * it.berries)

actions:
  lay:
    text: Lay your tile next to another, turned so that all the edges that touch are alike.
    choose: {at: land where it.empty, turned: first(me.hand).turnings}
    require:
      - {that: "fits(first(me.hand), at, turned)", else: The edges do not match.}
    say: "{me} lays {first(me.hand)} at {at}."
    do:
      - {move: first(me.hand), to: at, turned: turned, quietly: true}
      - settle: at
      - for: side
        in: homes(at) where open_ends(at, it) == 0
        do:
          - reward: {cell: at, side: side, gain: "value(at, side)"}

procedures:
  settle(cell):
    text: You may put an otter on a brook, wood or marsh of the tile that you laid, if no otter lives there yet.
    do:
      - let: free = homes(cell) where not any(standing_on(cell, it))
      - if: any(free) and not me.den.empty
        then:
          - choose: {chosen: free}
            count: 0..1
            verb: settle
            prompt: Will an otter settle here?
            quietly: true
          - for: side
            in: chosen
            do:
              - {move: first(me.den), to: cell, side: side, say: "{me} settles an otter in the {cell.edge(side)}."}
  reward(cell, side, gain):
    text: >-
      A complete home is worth 1 a tile for a brook, 2 for a wood and 3 for a marsh, and 2 more for each tile
      with berries. All who have the most otters there gain that, and every otter there goes back.
    do:
      - let: dwellers = standing_on(cell, side)
      - for: winner
        in: highest(unique(dwellers.owner) as p, count(dwellers, it.owner == p))
        do:
          - {set: winner.points += gain, say: "{winner} scores {gain} for the {cell.edge(side)} at {cell}."}
      - {for: dweller, in: dwellers, do: [{move: dweller, to: dweller.owner.den, quietly: true}]}

setup: [shuffle: bag]

turn:
  - {draw: 1, from: bag, to: me.hand}
  - text: Lay it, or set it aside if it fits nowhere.
    offer: lay
    prompt: Lay your tile.
    if_none:
      - {remove: me.hand, say: "The tile fits nowhere, and is set aside."}

play:
  - {take_turns: turn, until: bag.empty}
  - text: At the end, a home that is not complete gives half its points, rounded down.
    for: last
    in: otter
    do:
      - if: last.side != none
        then: [reward: {cell: last.at, side: last.side, gain: "value(last.at, last.side) / 2"}]

score: me.points
standing: me.points + sum(me.otter where it.side != none, value(it.at, it.side)) / 2
