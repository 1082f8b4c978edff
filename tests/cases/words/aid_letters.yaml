# For `bgk rules`: Black drawn as k q r b n p, or BK BQ ... as in bgk run.
bgk: 1
name: Letters
players: {seats: [white, black]}
grids:
  board:
    map: "K Q R B N P k q r b n p"
    legend: {K: {place: white.all(king)}, Q: {place: white.all(queen)}, R: {place: white.all(rook)}, B: {place: white.all(bishop)}, N: {place: white.all(knight)}, P: {place: white.all(pawn)},
             k: {place: black.all(king)}, q: {place: black.all(queen)}, r: {place: black.all(rook)}, b: {place: black.all(bishop)}, n: {place: black.all(knight)}, p: {place: black.all(pawn)}}
pieces:
  man:
    per: player
    kinds: {king: {look: {letter: K}}, queen: {look: {letter: Q}}, rook: {look: {letter: R}}, bishop: {look: {letter: B}}, knight: {look: {letter: N}}, pawn: {look: {letter: P}}}
turn: [win: me]
