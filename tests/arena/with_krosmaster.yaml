bgk: 1
name: With Krosmaster
extends:
  - krosmaster/rules
  - krosmaster/skills/lock
  - krosmaster/skills/punch
  - krosmaster/skills/bite
  - krosmaster/skills/fireball
  - krosmaster/skills/critical
  - arena/doors
  - practice
players: {teams: {friends: players}}
doors: {gate: {}}
legend: {G: {place: gate}}
grids:
  arena:
    shape: hex
    map: |
      . . . . .
       . . . . .
      G . . . .
       . . . . .
      S . . . S
setup:
  - {place: jayma.hero, to: a1}
  - {place: erik.hero, to: e1}
  - set: first_player = jayma
