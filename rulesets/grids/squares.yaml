# Words that many games on squares share. Use them with `extends: grids/squares`.
bgk: 1
define:
  straight: [north, east, south, west]
  slanting: [north_east, south_east, south_west, north_west]
  front_corners(cell): cell.toward([forward_left, forward_right])
  on_far_row(cell): cell.toward(forward) == none
  is_dark(cell): (cell.x + cell.y) % 2 == 0
  on_one_colour(pieces):
    text: They all stand on dark cells, or all on light ones.
    is: all(pieces, is_dark(it.at)) or all(pieces, not is_dark(it.at))
