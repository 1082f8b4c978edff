bgk: 1
name: Amazons
text: Move an amazon as a queen, then shoot an arrow in the same way. Whoever cannot move loses.
players:
  seats: [white, black]
grids:
  board:
    map: |
      . . . b . . b . . .
      . . . . . . . . . .
      . . . . . . . . . .
      b . . . . . . . . b
      . . . . . . . . . .
      . . . . . . . . . .
      w . . . . . . . . w
      . . . . . . . . . .
      . . . . . . . . . .
      . . . w . . w . . .
    legend:
      w: {place: white.amazon}
      b: {place: black.amazon}
pieces:
  amazon: {per: player, count: 4}
  arrow: {count: 92}
define:
  in_reach(cell): each(directions as way, before(cell.ray(way), not it.empty))
turn:
  - choose: {mover: me.amazon where any(in_reach(it.at))}
    if_none: [lose: me]
  - choose: {to: in_reach(mover.at)}
  - {move: mover, to: to}
  - choose: {target: in_reach(to)}
  - {place: arrow, to: target}
