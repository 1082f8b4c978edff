ruleset: squares
tests:
  - name: a push goes straight away
    play: [summon post a2, use gust a2, {expect: [a4.has(post), first(monster).hp == 5]}]
  - name: a slanting push follows the longer way
    play: [summon post c2, use gust c2, {expect: e2.has(post)}]
  - name: a push into a wall wounds
    play: [put red c4, summon post d4, use gust d4, {expect: [e4.has(post), first(monster).hp == 4]}]
  - name: a push at the edge wounds
    play: [put red a6, summon post a7, use gust a7, {expect: [a7.has(post), first(monster).hp == 4]}]
  - name: a push into someone wounds both
    play: [summon post a2, summon wolf a4, use gust a2, {expect: [a3.has(post), "monster.hp == [2, 4]"]}]
  - name: a push ends on a trap, which springs
    play: [summon post a2, summon spikes a3, use gust a2, {expect: [a3.has(post), first(monster).hp == 3]}]
  - name: a monster pushes a hero onto a trap
    play: [put red a3, summon ram a2, summon spikes a4, done, done, {expect: [red.hero.at == a4, red.hero.hp == 3]}]
  - name: a pull ends unhurt beside whoever pulls
    play: [summon post a4, use hook a4, {expect: [a2.has(post), first(monster).hp == 5]}]
  - name: a monster pulls
    play: [summon frog a4, done, done, {expect: [red.hero.at == a3, red.hero.hp == 6]}]

  - name: an area wounds every enemy in it, and no friend
    play:
      - put blue a3
      - summon post a2
      - summon wolf a4
      - summon crow a5
      - use beam a2
      - expect: ["monster.hp == [2, 3, 4]", blue.hero.hp == 6]
  - name: a power that hits everyone hits friends
    play: [put blue a2, use quake a1, {expect: [blue.hero.hp == 5, red.hero.hp == 6]}]
  - name: a wall stops a shot
    play: [put red e4, summon post g4, {refuse: use beam g4}, {refuse: use frost g4}]
  - name: a monster's cone hits two heroes
    play: [put red c3, put blue d4, summon dragon c2, done, done, {expect: "hero.hp == [5, 5]"}]

  - name: poison lasts two of a monster's turns
    play:
      - summon post a7
      - use venom a7
      - done
      - done
      - expect: first(monster).hp == 4
      - done
      - done
      - done
      - done
      - expect: [first(monster).hp == 3, not any(first(monster).effects)]
  - name: an effect that comes again starts afresh, and does not add up
    play:
      - summon snake a2
      - done
      - done
      - expect: [red.hero.hp == 5, "red.hero.effects == [poison]"]
      - done
      - done
      - expect: [red.hero.hp == 4, "red.hero.effects == [poison]"]
  - name: a stunned monster misses one turn
    play: [summon wolf a4, use daze a4, done, done, {expect: a4.has(wolf)}, done, done, {expect: a2.has(wolf)}]
  - name: a stunned hero misses a turn
    play: [summon ghost a2, done, done, {to_move: blue}]
  - name: a chilled monster takes a step less
    play: [summon wolf a5, use frost a5, done, done, {expect: a4.has(wolf)}]
  - name: healing stops at the hit points of the start
    play: [hurt red, use balm a1, done, done, {expect: red.hero.hp == 6}, done, done, {expect: red.hero.hp == 6}]

  - name: a trap wounds whoever walks onto it, and stays
    play: [summon spikes a2, walk a2, {expect: [red.hero.hp == 4, a2.has(spikes)]}]
  - name: a web ends a walk, slows, and is gone
    play: [summon web a2, walk a2, {expect: [red.hero.mp == 0, not any(trap)]}, done, done, {expect: red.hero.mp == 3}]
  - name: an item is picked up on the way, and gives a power to the team
    play:
      - refuse: use leap a3
      - summon wand a2
      - walk a2
      - told: It hums in Red's hand
      - done
      - use leap e1
      - expect: blue.hero.at == e1
  - name: a potion is used up
    play:
      - summon potion a2
      - walk a2
      - hurt red
      - use drink a2
      - expect: [red.hero.hp == 6, red.bag.empty]
      - refuse: use drink a2
