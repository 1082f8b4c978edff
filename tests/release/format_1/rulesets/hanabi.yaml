bgk: 1
name: Hanabi
text: Build five fireworks from 1 to 5 together. You see every hand but your own.
players:
  count: 2..5
  seats: [ann, bob, cat, dan, eve]
  teams: {crew: players}
symbols:
  colour: [red, yellow, green, blue, white]
variables:
  hints: {start: 8, at_most: 8}
  fuses: 3
  last_turns: 0
zones:
  deck: {seen_by: nobody}
  hand: {per: player, seen_by: others}
  firework: {per: colour}
  discards: {}
pieces:
  card:
    starts_in: deck
    kinds:
      "{colour}_1": {per: {colour: colour}, rank: 1, count: 3}
      "{colour}_{rank}": {per: {colour: colour, rank: 2..4}, count: 2}
      "{colour}_5": {per: {colour: colour}, rank: 5}
    variables:
      told_colour: {one_of: colour}
      told_rank: 0
setup:
  - shuffle: deck
  - for: p
    in: players
    do: [{draw: 5 if player_count <= 3 else 4, from: deck, to: p.hand}]
define:
  total: sum(colour, count(firework[it]))
procedures:
  refill: [{draw: 1, from: deck, to: me.hand, if_none: []}]
actions:
  play:
    choose: {c: me.hand}
    do:
      - show: c
      - if: c.rank == count(firework[c.colour]) + 1
        then:
          - {move: c, to: "firework[c.colour]"}
          - if: c.rank == 5
            then: [set: hints += 1]
        else:
          - {move: c, to: discards}
          - set: fuses -= 1
      - refill
  discard:
    when: {that: hints < 8, else: All the hint tokens are there.}
    choose: {c: me.hand}
    do:
      - {move: c, to: discards}
      - set: hints += 1
      - refill
  hint_colour:
    cost: {hints: 1}
    choose: {friend: other_players, hue: colour}
    require: {that: "any(friend.hand, it.colour == hue)", else: A hint must point at a card.}
    quietly: true
    say: "{me} gives a hint."
    do:
      - let: positions = 1..count(friend.hand) where friend.hand[it].colour == hue
      - say: "{me} tells {friend} which cards are {hue}: {openly(positions)}."
      - for: c
        in: friend.hand where it.colour == hue
        do: [set: c.told_colour = hue]
  hint_rank:
    cost: {hints: 1}
    choose: {friend: other_players, n: 1..5}
    require: {that: "any(friend.hand, it.rank == n)", else: A hint must point at a card.}
    quietly: true
    say: "{me} gives a hint."
    do:
      - let: positions = 1..count(friend.hand) where friend.hand[it].rank == n
      - say: "{me} tells {friend} which cards are {n}s: {openly(positions)}."
      - for: c
        in: friend.hand where it.rank == n
        do: [set: c.told_rank = n]
turn:
  - let: final = deck.empty
  - offer: actions
  - if: final
    then: [set: last_turns += 1]
end:
  - {when: fuses == 0, lose: players}
  - {when: total == 25 or last_turns == player_count, win: players}
score: 0 if fuses == 0 else total
