bgk: 1
name: Dungeon
extends: [arena/heroes, arena/doors, arena/rooms, arena/events, arena/traps]
options: {hero_mp: {default: 9}, hero_ap: {default: 9}}

monsters:
  rat: {moves: 0, damage: 0}
  ogre: {sleeps_until: is_open(coffer)}
items:
  iron_key: {}
  crown: {when_found: [set: lives += 1]}
doors:
  gate: {key: iron_key, say: It creaks.}
  grille: {no_handle: true, opens_when: beaten(ogre)}
chests:
  coffer: {holds: [crown, crown]}
traps:
  pit: {damage: 1}
events:
  welcome: {say: Down you go.}
  fountain: {when: me.hero.at is well, say: "A voice calls {me}.", choices: [drink, wish, walk_on]}
  squeaks: {in_round: 2, spawn: [rat, rat], at: nest}
  stampede: {in_round: 2, when: player_count > 2, spawn: rat, at: nest}
  bell: {in_round: 3, every: 2, do: [set: chimes += 1]}
choices:
  drink: {say: It is bitter., do: [wound: {victim: me.hero, damage: 2}]}
  wish: {when: found(crown), do: [win: players]}
  walk_on: {}
variables: {chimes: 0}

legend:
  k: {place: iron_key}
  G: {place: gate}
  H: {place: grille}
  O: {place: ogre}
  C: {place: coffer}
  r: {place: rat}
  ^: {place: pit}
  w: {tags: [well]}
  n: {tags: [nest]}
grids:
  arena:
    map: |
      ^ C # . . .
      . O H . r .
      G # # # # #
      . k . # . r
      S w n : . .

end:
  - {when: all_beaten, win: heroes}
  - {when: round > 9, lose: heroes}
