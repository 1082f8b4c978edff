### Names that the kernel makes, and lists.
### A name may have other forms: `.a` for one of several, `.plural`, and `.bare` without its article.

name-nothing = nothing
name-secret = something secret
name-secret-number = ?
name-secret-place = a secret place
name-none = none
name-yes = yes
name-no = no

name-comma = ,{ " " }
name-and = { $others } and { $last }
name-or = { $others } or { $last }
name-series = { $others }, { $last }
name-several = { $count } { PLURAL($thing) }
name-times = { $thing } ({ $count })

name-seat = { $seat ->
    [red] Red
    [blue] Blue
    [green] Green
    [yellow] Yellow
    [purple] Purple
    [orange] Orange
    [white] White
    [black] Black
   *[other] Player { $number }
}
name-chance = chance
name-score = score
name-passed = passed
name-flipped = { $direction } (flipped)
name-direction = { $direction ->
   *[north] north
    [north_east] north east
    [east] east
    [south_east] south east
    [south] south
    [south_west] south west
    [west] west
    [north_west] north west
    [forward] forward
    [forward_right] forward right
    [right] right
    [back_right] back right
    [back] back
    [back_left] back left
    [left] left
    [forward_left] forward left
}

name-owned = { $owner }'s { BARE($thing) }
    .plural = of { $owner }'s { PLURAL($thing) }
name-piece-at = { $thing } at { $place }
name-unseen-piece = { BARE($thing) } { $position } of { $place }

name-zone = { THE($thing) }
name-zone-of = { $owner }'s { BARE($thing) }
name-zone-of-piece = { THE($owner) }'s { BARE($thing) }
name-zone-for = { $thing } { $key }
name-space = space { $number }
name-lane = { $thing } { $key }
name-space-of-lane = { $lane }, space { $number }
name-leg = { THE($thing) } between { $start } and { $end }
name-row = row { $key }
name-column = column { $key }
name-cell-of = { $owner }'s { $cell }
name-edge = { name-direction } { $number }
name-turned = turning
name-side = side

name-some-player = a player
name-end-of-play = the play is over
name-retry = another try
name-end-of-match = the last adventure is over
