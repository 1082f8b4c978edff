bgk: 1

names:
  Snakes and ladders: "Serpents et échelles"
  die: "le dé"
  board: "le plateau"
  counter: "le pion"

moves:
  throw: "lancer le dé"

texts:
  "Roll and move. Ladders take you up and snakes take you down. Land exactly on 100 to win.":
    "Lance le dé et avance. Les échelles te font monter, et les serpents te font descendre. Arrive pile sur la case 100 pour gagner."
  "Boards differ. Here a six gives no extra turn, and counters share a space freely.":
    "Il existe plusieurs plateaux. Ici, un six ne fait pas rejouer, et plusieurs pions peuvent être sur la même case."
  "Roll the die, and move that many spaces. If that would go past 100, stay where you are.":
    "Lance le dé, et avance d'autant de cases. Si tu devais dépasser 100, reste où tu es."
  "The first to land on 100 wins.":
    "Le premier qui arrive sur la case 100 gagne."
