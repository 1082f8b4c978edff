"""Positions for places that are only linked. A point is a complex number: across, and down."""
