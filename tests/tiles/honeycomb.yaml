bgk: 1
name: Honeycomb
text: Match numbers to build your own comb. Each side that touches scores its number.
players: {variables: {points: 0}}
grids:
  comb: {per: player, shape: hex, grows_with: cell}
zones:
  bag: {seen_by: nobody}
  market:
pieces:
  cell:
    edges_of: 1..3
    starts_in: bag
    kinds:
      "cell_{a}_{b}": {per: {a: 1..3, b: 1..3}, count: 2, edges: [a, a, b, b, 1, 2]}
actions:
  build:
    choose: {taken: market, at: me.comb where it.empty, turned: taken.turnings}
    require: {that: "fits(taken, at, turned)", else: The numbers differ.}
    do:
      - {move: taken, to: at, turned: turned}
      - set: me.points += sum(directions where at.toward(it) != none and at.toward(it).has(cell), at.edge(it))
setup: [shuffle: bag, {draw: 1, from: bag, to: market}]
turn:
  - {draw: 1, from: bag, to: market}
  - {offer: build, if_none: [remove: first(market)]}
play: [{take_turns: turn, until: bag.empty}]
score: me.points
