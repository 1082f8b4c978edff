### Why a move is refused. What a player may type stands between backticks.

## By the rules

refusal-rule = That is allowed only if { $rule }.
refusal-cost = That costs { $cost } { BARE($variable) }, with { $left } left.
refusal-limit = { $period ->
    [turn] The limit is { $most } per turn.
    [round] The limit is { $most } per round.
   *[game] The limit is { $most } per game.
}
refusal-chosen-already = That is chosen already.

## By the words typed

refusal-typed = `{ $words }`
refusal-choices = { OR($choices) }
refusal-many-choices = { SERIES($choices) } and so on
refusal-try = { $problem } Try { $choices }.
refusal-ambiguous = That could mean { $choices }.
refusal-no-such-dice = Those dice are not there to keep.
refusal-usage = That move is written `{ $usage }`.
refusal-no-such-outcome = That cannot come up.
refusal-near-move = There is no move `{ $verb }`. Did you mean `{ $near }`?
refusal-no-such-move = There is no move `{ $verb }`. The move must be { $choices }.
refusal-other-move = `{ $verb }` cannot be played now. The move must be { $choices }.
refusal-not-now = `{ $verb }` cannot be played now.
refusal-no-such-choice = `{ $word }` is not a choice for `{ $choice }`.
refusal-at-word = At `{ $word }`: { $problem }
refusal-empty = No move was given.

## By the moment

refusal-over = The game is over.
refusal-no-such-seat = There is no seat called { $seat }.
refusal-other-seat = That move is { $owner }'s, not { $seat }'s.
refusal-not-your-move = It is not { $seat }'s move; the game is waiting for { $waiting }.
refusal-no-more-chance = There is nothing more for chance to decide.
