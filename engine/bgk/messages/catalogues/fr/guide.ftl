guide-round = manche
guide-progress = cases parcourues
guide-measure = { $measure }
guide-many = { PLURAL($thing) }
guide-one-action = { $count ->
    [1] { "" }
   *[other] Fais une action.
}
guide-one-of = Fais une action : { OR($actions) }.
