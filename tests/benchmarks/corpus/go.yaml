bgk: 1
name: Go
text: Surround more of the board than your opponent. White has seven and a half points of komi.
players:
  seats: [black, white]
grids:
  board: {columns: 9, rows: 9}
pieces:
  stone: {per: player, count: 81}
variables:
  passes: 0
  played: 0
  ko: {one_of: board}
define:
  liberties(cell, side): unique(connected(cell, side).neighbours where it.empty)
  captives(cell): unique(each(cell.neighbours where it.has(opponent) and count(liberties(it, opponent)) == 1, connected(it, opponent)))
  shore(cell): ([cell] + reachable(cell, 81, stone)).neighbours
  area(side): count(board as cell, cell.has(side) or cell.empty and shore(cell).has(side) and not shore(cell).has(side.next))
actions:
  play:
    choose: {cell: board where it.empty}
    require:
      - {that: cell != ko, else: You may not retake a ko at once.}
      - {that: "any(liberties(cell, me) - cell) or any(captives(cell))", else: That would be suicide.}
    do:
      - let: taken = captives(cell)
      - {place: me.stone, to: cell}
      - remove: taken
      - set: [passes = 0, played += 1]
      - set: ko = first(taken) if count(taken) == 1 and not cell.neighbours.has(me) and count(liberties(cell, me)) == 1 else none
  pass:
    do: [set: [passes += 1, played += 1, ko = none]]
end:
  - when: passes == 2 or played == 162
score: 2 * area(me) + (15 if me == white else 0)
