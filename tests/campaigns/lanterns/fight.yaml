bgk: 1
players: {count: 1..3, default: 2, teams: {party: players}}
variables: {ogre: 1}
grids: {room: {columns: 3, rows: 2}}
zones: {pack: {per: player, holds: potion}}
pieces:
  hero: {per: player, variables: {hp: {start: 3, at_least: 0, at_most: 3}}}
  potion: {count: 3}
setup:
  - {for: me, in: players, do: [{place: me.hero, to: "room[me.number]"}]}
actions:
  strike: {do: [set: ogre -= 1]}
  stumble: {do: [set: me.hero.hp -= 1]}
  drink: {when: any(me.pack), do: [remove: first(me.pack), set: me.hero.hp = 3]}
  retire: {when: "count(players, not it.out) > 1", do: [set: me.out = true]}
end:
  - {when: ogre == 0, win: party}
  - {when: me.hero.hp == 0, lose: party}
