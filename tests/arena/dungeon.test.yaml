ruleset: dungeon
tests:
  - name: only the first room is set out, and the story begins
    play:
      - expect: [b2.has(iron_key), a3.has(gate), a4.dark, e1.dark, not d1.dark, not any(monster), not all_beaten]
      - told: Down you go.
  - name: a locked door wants its key
    play: [walk a2, {refuse: open a3, because: iron key}, {refuse: walk a3}]
  - name: a door reveals its room, and no further
    play:
      - walk a2 b2 a2
      - open a3
      - told: It creaks.
      - expect: [b4.has(ogre), first(monster).asleep, a5.has(pit), c4.has(grille), d4.dark, not c5.dark]
  - name: an archway reveals its room
    play: [walk a2 b2 c2 c1, {expect: e1.dark}, walk d1, {expect: [f2.has(rat), d4.dark]}]
  - name: a chest gives what it holds, and wakes the ogre
    play:
      - walk a2 b2 a2
      - open a3
      - walk a3 a4 a5
      - open b5
      - expect: [count(red.bag.all(crown)) == 2, lives == 4, not first(monster).asleep]
  - name: a door with no handle opens by itself
    play:
      - walk a2 b2 a2
      - open a3
      - walk a3 a4
      - attack b4
      - expect: [is_open(grille), e4.has(rat)]
  - name: an event tells its story, and offers what may be chosen, once
    play:
      - walk b1
      - told: A voice calls Red.
      - legal: [choose drink, choose walk_on]
      - choose drink
      - told: It is bitter.
      - expect: red.hero.hp == 4
      - walk a1 b1
      - allow: done
  - name: a wave arrives on its cell and beside it
    play: [done, {expect: [c1.has(rat), b1.has(rat)]}]
  - name: an event comes again every so many rounds
    play: [done, done, {expect: chimes == 1}, done, {expect: chimes == 1}, done, {expect: chimes == 2}]
  - name: all are beaten only when no room is dark and no wave is to come
    play:
      - walk a2 b2 c2 c1 d1 e1 e2
      - attack f2
      - walk e1 d1
      - done
      - attack c1
      - walk c1
      - attack b1
      - walk c2 b2 a2
      - open a3
      - walk a3 a4
      - attack b4
      - walk b4 c4 d4
      - to_move: red
      - attack e4
      - result: {winners: red}
