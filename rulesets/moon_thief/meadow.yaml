bgk: 1
extends: moon_thief/rules
text: Chase all the monsters away. Pick up acorns too; you will want them later.
look: {icon: 🦇}

monsters:
  bat: {hp: 2, moves: 3, look: {icon: 🦇, letter: b}}
  boar: {count: 1, name: grumpy boar, hp: 3 + 3 * player_count, damage: 2, pushes: 1, sleeps_until: round == 3, look: {icon: 🐗}}

events:
  grunt: {in_round: 3, when: not beaten(boar), say: "\"Who is making all that noise?\" grunts the boar."}
  more_bats: {in_round: 2, say: More bats drop out of the old tree!, spawn: bat, at: roost}
  even_more_bats: {in_round: 2, when: player_count > 2, spawn: [bat, bat], at: roost}

legend:
  b: {place: bat}
  2: {place: bat, when: player_count >= 2}
  4: {place: bat, when: player_count >= 4}
  B: {place: boar}
  r: {tags: [roost]}
grids:
  arena:
    name: the meadow
    look: {colour: "#9fc48a"}
    map: |
      T r . . B . T
      a . b . . 4 a
      . . . T . b .
      2 . . . . . .
      . ~ ~ . . T h
      a ~ . . S . .

end:
  - {when: all_beaten, win: heroes, text: The last monster is chased out of the meadow.}
  - {when: round > 8, lose: heroes, text: After 8 rounds it is too dark to go on.}
