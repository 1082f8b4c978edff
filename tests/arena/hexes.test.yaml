ruleset: hexes
tests:
  - name: a monster closes in, and attacks
    play: [summon wolf b4, done, done, {expect: [a2.has(wolf), red.hero.hp == 5]}]
  - name: it finds its way round a wall
    play: [put blue g4, summon wolf e5, done, done, {expect: f6.has(wolf)}, done, done, {expect: blue.hero.hp == 5}]
  - name: an archer backs off to its range
    play: [put red c4, summon archer d4, done, done, {expect: ["distance(first(monster).at, c4) == 3", red.hero.hp == 5]}]
  - name: a push follows a slanting line
    play: [summon post a2, use gust a2, {expect: b4.has(post)}]
  - name: a push into a wall wounds
    play: [put red c4, summon post d4, use gust d4, {expect: [e4.has(post), first(monster).hp == 4]}]
  - name: a pull follows a slanting line
    play: [summon post c5, use hook c5, {expect: a2.has(post)}]
