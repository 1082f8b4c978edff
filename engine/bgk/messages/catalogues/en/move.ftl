### The kernel's own moves, the labels of all moves, and what a player is asked.
### A move's `.told` is how the story tells of it.

move-choose = choose
    .told = chooses
move-pick = pick
    .told = picks
move-keep = keep
    .told = keeps
move-done = done
    .told = is done
move-next = next
move-draw = draw
move-roll = roll

move-label = { $verb }
# The move so far, and one more thing that it chooses. The role is that choice's name, if it is a preposition
# or `turned`.
move-with = { $role ->
    [first] { $move } { $thing }
    [at] { $move } at { $thing }
    [from] { $move } from { $thing }
    [into] { $move } into { $thing }
    [on] { $move } on { $thing }
    [onto] { $move } onto { $thing }
    [to] { $move } to { $thing }
    [toward] { $move } toward { $thing }
    [with] { $move } with { $thing }
    [turned] { SORT($thing) ->
        [number] { $move }, turned by { $thing }
       *[other] { $move }, { $thing }
    }
   *[next] { $move }, { $thing }
}
move-keep-nothing = { $verb } nothing
# The name of a choice that is a preposition.
move-role = { $role ->
    [at] at
    [from] from
    [into] into
    [on] on
    [onto] onto
    [toward] toward
    [with] with
   *[to] to
}

move-ask = Choose: { $choices }.
move-ask-choice = { BARE($choice) }
move-ask-where = { $questions }?
move-ask-verb-where = { $verb } { $questions }?
move-ask-role = { $role ->
    [with] with what
   *[other] { move-role } where
}
move-ask-next = Choose the next { BARE($choice) }.
move-ask-way = Which way now?
move-ask-keep = Choose which dice to keep.
move-ask-unit = What does { $unit } do?
