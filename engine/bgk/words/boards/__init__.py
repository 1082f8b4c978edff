"""Words for places: grids, maps, tracks and zones, and the ways across them."""
