bgk: 1
name: La forêt des loups
language: fr
extends: [arena/heroes, arena/monsters, arena/doors, arena/traps, arena/events]

monsters:
  loup: {name: le loup, hp: 2, moves: 3, damage: 1}
  sorcière: {name: la sorcière, count: 1, hp: 4, damage: 2, range: 2, sleeps_until: is_open(portail)}
items:
  clé: {name: la clé rouillée, say: Une clé brille dans l'herbe !}
  épée: {name: l'épée magique, when_found: [{if: is_open(portail), then: [say: Le portail claque.]}]}
doors:
  portail: {name: le portail, key: clé, say: "Le portail grince, quelqu'un ricane."}
traps:
  ronces: {name: les ronces, damage: 1, say: "Aïe, ça pique !"}
events:
  fée:
    when: me.hero.at is fontaine
    say: "La fée dit : bois, {me} !"
    choices: [boire, partir]
choices:
  boire: {name: boire l'eau, say: Elle est fraîche., do: [heal: {patient: me.hero, amount: 3}]}
  partir: {name: partir}

legend:
  L: {place: loup}
  W: {place: sorcière}
  c: {place: clé}
  P: {place: portail}
  r: {place: ronces}
  f: {name: la fontaine, tags: [fontaine]}
grids:
  arena:
    map: |
      . . W . .
      # # P # #
      L . . r c
      . f . . .
      S . . . .

end:
  - {when: beaten(sorcière), win: heroes, text: La sorcière est vaincue !}
  - {when: round > 12, lose: heroes, text: La nuit tombe.}
