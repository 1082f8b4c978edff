### The goals and the turn, as a table keeps them in view.

guide-round = round
guide-progress = spaces covered
guide-spaces-to = spaces to { THE($place) }
guide-measure = { $measure }
guide-many = { PLURAL($thing) }
# It comes before the texts of the actions.
guide-one-action = { $count ->
    [1] { "" }
   *[other] Take one action.
}
guide-one-of = Take one action: { OR($actions) }.
