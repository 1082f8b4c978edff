### The goals and the turn, as a table keeps them in view.

guide-round = round
guide-progress = spaces covered
guide-spaces-to = spaces to { THE($place) }
guide-measure = { $measure }
guide-many = { PLURAL($thing) }
guide-one-of = Take one action: { OR($actions) }.
guide-optional = { $step }, if you wish
