ruleset: squares
tests:
  - name: a monster walks to the nearest hero after the round, and attacks
    play: [summon wolf a4, done, {expect: a4.has(wolf)}, done, {expect: [a2.has(wolf), red.hero.hp == 5]}]
  - name: of two heroes as near, it hunts the first seat
    play: [summon wolf d1, done, done, {expect: [b1.has(wolf), red.hero.hp == 5]}]
  - name: of two heroes as near, it hunts the weaker
    play: [summon wolf d1, hurt blue, done, done, {expect: [f1.has(wolf), blue.hero.hp == 4]}]
  - name: of equal cells it takes the lowest
    play: [summon wolf b2, done, done, {expect: b1.has(wolf)}]
  - name: nearest is by the way round walls
    play: [put blue g4, put red a4, summon wolf e4, done, done, {expect: c4.has(wolf)}]
  - name: it finds its way round a wall
    play: [put blue g5, summon wolf e5, done, done, {expect: f6.has(wolf)}, done, done, {expect: blue.hero.hp == 5}]
  - name: one that hunts the weakest passes a nearer hero by
    play: [summon crow b2, hurt blue, done, done, {expect: [c1.has(crow), red.hero.hp == 6]}]
  - name: with its prey out of reach, it attacks whom it can
    play: [put red d1, summon crow a1, hurt blue, done, done, {expect: [c1.has(crow), red.hero.hp == 5]}]
  - name: one that hunts in sight waits until it sees a hero
    play:
      - put red e4
      - put blue d4
      - summon owl g4
      - done
      - done
      - expect: g4.has(owl)
      - put red g1
      - done
      - done
      - expect: [g2.has(owl), red.hero.hp == 5]
  - name: an archer backs off to its range, and shoots
    play: [put red a3, summon archer a4, done, done, {expect: [c3.has(archer) or b5.has(archer) or c4.has(archer), red.hero.hp == 5]}]
  - name: an archer comes no nearer than it must
    play: [summon archer a5, done, done, {expect: [a4.has(archer), red.hero.hp == 5]}]
  - name: monsters queue where there is no room, and the nearest goes first
    play:
      - put blue g4
      - put red g5
      - summon post g6
      - summon wolf g1
      - summon crow g2
      - done
      - done
      - expect: [g3.has(crow), g2.has(wolf), blue.hero.hp == 5]
  - name: a monster walks round a trap
    play: [summon spikes a3, summon wolf a4, done, done, {expect: [b3.has(wolf), first(monster).hp == 3]}]
  - name: a sleeper waits until its condition holds
    play:
      - summon bear a3
      - done
      - done
      - expect: [a3.has(bear), first(monster).asleep]
      - walk a2
      - told: wakes up
      - walk a1
      - done
      - done
      - expect: a2.has(bear)
  - name: a wound wakes a sleeper
    play: [summon bear a4, use beam a4, {expect: not first(monster).asleep}]
  - name: a beaten monster leaves what its row says
    play:
      - summon thief a2
      - expect: not beaten(thief)
      - attack a2
      - expect: [beaten(thief), all_beaten, red.bag.has(potion)]
  - name: a hero who is knocked out comes back for a life, until there is none
    play:
      - summon giant a2
      - done
      - done
      - expect: [lives == 1, red.hero.at == a1, red.hero.hp == 6]
      - done
      - done
      - done
      - done
      - result: {winners: [], ending: no lives left}
