bgk: 1
name: Snakes and ladders
text: Roll and move. Ladders take you up and snakes take you down. Land exactly on 100 to win.
look: {icon: 🐍, colour: yellow}

players: {count: 1..6, default: 2}

dice: {die: 1..6}

tracks:
  board:
    spaces: 0..100
    look: {columns: 10}
    overshoot: stay
    jumps: {
      1: 38, 4: 14, 9: 31, 21: 42, 28: 84, 36: 44, 51: 67, 71: 91, 80: 100,
      16: 6, 47: 26, 49: 11, 56: 53, 62: 19, 64: 60, 87: 24, 93: 73, 95: 75, 98: 78}
    assumed: Boards differ. Here a six gives no extra turn, and counters share a space freely.

pieces:
  counter: {per: player, starts_in: "board[0]"}

actions:
  throw:
    text: Roll the die, and move that many spaces. If that would go past 100, stay where you are.
    look: {icon: 🎲}
    say: ""
    do:
      - {roll: die, as: pips}
      - {advance: me.counter, spaces: pips}

end:
  - {when: me.counter.progress == 100, win: me, text: The first to land on 100 wins.}

standing: me.counter.progress
