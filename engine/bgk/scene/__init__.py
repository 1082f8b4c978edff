"""Where everything stands and how it looks, as data: one drawing for the page and for paper."""
