ruleset: with_krosmaster
tests:
  - name: a punch wounds a monster, and the puncher rolls for its armour
    play: [summon post a2, punch a2, roll critical, roll armour, {expect: first(monster).hp == 4}]
  - name: a fireball knocks a monster out
    play: [summon owl c1, fireball c1, roll lock, roll lock, {expect: beaten(owl)}]
  - name: a monster locks a hero
    play: [summon post a2, walk b1, roll lock, roll armour, {expect: [jayma.hero.at == a1, jayma.hero.mp == 0]}]
  - name: friends do not lock each other
    play: [put erik a2, walk b1, {expect: jayma.hero.at == b1}]
  - name: a door cannot be punched, but opens
    play: [walk a2, {refuse: punch a3}, open a3, {expect: is_open(gate)}]
  - name: a monster's attack can be critical
    play: [summon wolf b3, done, done, roll critical, roll lock, {expect: jayma.hero.hp == 4}]
  - name: a hero whom a monster knocks out comes back
    play: [summon giant a2, done, done, roll lock, roll lock, start a1, {expect: jayma.hero.hp == 6}]
