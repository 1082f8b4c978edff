# Rows of every sort, and free moves that arrange a position, so that many tests share one compiled game.
bgk: 1
extends: [arena/monsters, arena/powers, arena/traps]

effects:
  poison: {lasts: 2, damage: 1}
  stun: {stuns: true}
  chill: {lasts: 2, slows: 1}
  mending: {lasts: 2, heals: 1}
monsters:
  wolf: {hp: 3}
  crow: {hp: 3, hunts: weakest}
  owl: {hunts: in_sight}
  archer: {range: 3, keeps_away: 3}
  bear: {hp: 3, sleeps_until: "hero_near(this, 1)"}
  ram: {moves: 0, pushes: 2}
  frog: {moves: 0, range: 3, damage: 0, pulls: 2}
  snake: {moves: 0, damage: 0, inflicts: poison}
  ghost: {moves: 0, damage: 0, inflicts: stun}
  dragon: {moves: 0, range: 2, area: cone}
  giant: {moves: 0, damage: 6}
  post: {hp: 5, sleeps_until: false, moves: 0, damage: 0}
  thief: {when_beaten: [give: potion]}
items:
  potion: {}
  wand: {say: "It hums in {me}'s hand."}
traps:
  spikes: {damage: 2}
  web: {stops: true, once: true, inflicts: chill}
powers:
  gust: {cost: 0, range: 3, pushes: 2}
  hook: {cost: 0, range: 4, pulls: 3}
  beam: {cost: 0, range: 3, area: line, damage: 1}
  breath: {cost: 0, range: 3, area: cone, damage: 1}
  quake: {cost: 0, range: 1, area: ring, damage: 1, hits: everyone}
  star: {cost: 0, range: 3, area: cross, size: 2, damage: 1}
  bomb: {cost: 0, range: 3, area: burst, damage: 1}
  frost: {cost: 0, range: 6, inflicts: chill}
  daze: {cost: 0, range: 6, inflicts: stun}
  venom: {cost: 0, range: 6, inflicts: poison}
  balm: {cost: 0, range: 0, inflicts: mending}
  drink: {range: 0, heals: 3, spends: potion}
  leap: {range: 2, hits: empty_cell, when: "carries(me, wand)", do: [{move: me.hero, to: aimed_at}]}

actions:
  summon:
    for: hero
    choose: {sort: monster.kinds + trap.kinds + item.kinds, to: arena}
    do: [{place: sort, to: to}]
  put:
    for: hero
    choose: {who: players, to: arena}
    do: [{move: who.hero, to: to}]
  hurt:
    for: hero
    choose: {who: players}
    do: [set: who.hero.hp -= 1]

end: [{when: round > 9, lose: players}]
