### What every front end says alike.

driver-no-chance = There is nothing for chance to decide now.
driver-no-throw = The dice are not waiting to be thrown.
driver-held = An edit has set moves aside. The game waits until they return or are discarded.
driver-fault = It meets a fault: { $fault }.

driver-start = Start
driver-series = { SERIES($items) }
driver-bot = { $bot ->
    [easy] easy
    [normal] normal
    [hard] hard
    [random] random
    [greedy] greedy
    [mcts-easy] mcts-easy
    [mcts] mcts
    [mcts-hard] mcts-hard
   *[other] { $bot }
}

## A game of an earlier bgk

driver-set-aside = An earlier bgk saved this game, and move { $number } of its { $total } no longer fits. That move and those after it are set aside, and kept in every save of this game.

## What is known of a hidden piece

driver-bare = { BARE($thing) }
driver-one-of = { OR($things) }
driver-one-of-many = one of { $count }
driver-none-of = not { OR($things) }
driver-column = { BARE($column) } { $clue }
driver-hidden-at = unseen, at { OR($places) }
driver-hidden-widely = unseen, in one of { $count } places

## Walks

driver-out-of-reach = { $place } is out of reach.
driver-out-of-reach-after = { $place } is out of reach after { $after }.
driver-no-way = That way cannot be walked.
driver-stops-short = That stops short of { $place }.
driver-incident = { $when ->
    [leaving] On leaving { $place }:
   *[entering] At { $place }:
} { $what ->
    [dice] dice are rolled.
    [told] { $text }
   *[unknown] something may happen.
}
driver-way = by { SERIES($places) }
driver-way-clear = Nothing happens on the way.
driver-which-way = { $count ->
    [one] Something happens on the way to { $place }. Will you go?
   *[other] Which way to { $place }?
}
