bgk: 1
define:
  can_see(viewer, target, blocker):
    text: >-
      Whether both are on one grid, and no cell between the two has the blocker, which is a tag or a sort of piece.
      A line along the sides of hexes needs a blocker on each hand.
    is: >-
      first_cell(viewer) == first_cell(target)
      and not (cells_along(viewer, target).has(blocker) and cells_along(target, viewer).has(blocker))
