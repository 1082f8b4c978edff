bgk: 1
name: Kuhn poker
text: >-
  Each player puts a chip in the pot, and gets one of three cards: J (the lowest), Q or K. The higher
  card takes the pot.
look: {icon: 🃏, colour: darkgreen}

players:
  seats: [red, blue]
  variables: {stake: 1}

zones:
  deck: {seen_by: nobody}
  hand: {per: player, seen_by: owner}

pieces:
  card:
    starts_in: deck
    kinds:
      jack: {value: 1, look: {letter: J}}
      queen: {value: 2, look: {letter: Q}}
      king: {value: 3, look: {letter: K}}

actions:
  check:
    text: Bet nothing.
  bet:
    text: Add a chip. Your opponent must then add one too (call), or give up the pot (fold).
    do:
      - set: me.stake += 1
      - offer: [fold, call]
        by: opponent
  fold:
    text: Give up the pot, and the chip that you put in it.
    do:
      - win: opponent
  call:
    text: Match the bet, and compare cards.
    do:
      - set: me.stake += 1
      - showdown

procedures:
  showdown:
    text: Unless someone folds, show both cards. The higher wins the other player's stake.
    do:
      - show: hand
      - win: highest(players, first(it.hand).value)

setup:
  - shuffle: deck
  - for: player
    in: players
    text: Deal one card to each player.
    do:
      - {draw: 1, from: deck, to: player.hand}

turn:
  - offer: [check, bet]

play:
  - take_turns: turn
    rounds: 1
    text: Each player has one turn at most.
  - showdown

score: opponent.stake if me.rank == 1 else -me.stake
