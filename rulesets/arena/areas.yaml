# The cells that an attack covers. On squares or on hexes.
bgk: 1
extends: ground

symbols:
  area_shape:
    line: {text: "Straight ahead, as far as its range."}
    cone: {text: "Ahead and ever wider: one cell, then three, then five."}
    ring: {text: "All round whoever uses it, as far as its range."}
    cross: {text: "The cell aimed at, and straight arms as long as its size."}
    burst: {text: "The cell aimed at, and all within its size of it."}

define:
  # A blow is a row of `monsters` or of `powers`.
  area_of(blow, from, aim):
    text: The cells that an attack covers. Walls shelter what lies behind them.
    is: arena where is_covered(it, blow, from, aim)
  reaches(blow, from, aim):
    text: The cell is in range and in view. A line or a cone is aimed straight along a row of cells.
    is: >
      distance(from, aim) <= blow.range and (not blow.area in [line, cone] or is_straight(from, aim))
      and in_view(from, aim)

  is_covered(cell, blow, from, aim): >
    cell == aim if blow.area == none
    else spreads_to(cell, blow.area, aim if blow.area in [cross, burst] else from, aim,
    max(1, blow.size) if blow.area in [cross, burst] else blow.range)
  spreads_to(cell, form, centre, aim, length): >
    (form in [cross, burst] if cell == centre
    else is_ahead(cell, form, centre, heading(centre, aim), length) if form in [line, cone]
    else distance(centre, cell) <= length and (form != cross or is_straight(centre, cell)))
    and not cell in screens and in_view(centre, cell)
  is_straight(from, to): any(directions, from.toward(it) in from.neighbours and to in from.ray(it))
  is_ahead(cell, form, from, way, length): >
    way != none and (distance(from, cell) <= length and cell in from.ray(way) if form == line
    else is_in_cone(cell, from, from.toward(way), length))
  # Hexes have no diagonals.
  is_in_cone(cell, from, next, length): >
    is_in_wedge(cell.x - from.x, cell.y - from.y, next.x - from.x, next.y - from.y, length)
    if any(from.diagonals) else distance(next, cell) < distance(from, cell) and distance(from, cell) <= length
  is_in_wedge(x, y, along_x, along_y, length): >
    x * along_x + y * along_y in abs(x * along_y - y * along_x) + 1..length
