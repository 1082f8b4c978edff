guide-round = manche
guide-progress = cases parcourues
guide-spaces-to = cases avant { THE($place) }
guide-measure = { $measure }
guide-many = { PLURAL($thing) }
guide-one-of = Fais une action : { OR($actions) }.
guide-optional = { $step }, si tu veux
